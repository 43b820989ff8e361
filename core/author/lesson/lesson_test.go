package lesson

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"hearsay/assets"
	"hearsay/core/base/field"
	"hearsay/render/scene"
)

const sample = `{
  "lesson": 1, // a comment
  "title": "Halving",
  "parts": [
    {
      "scenario": {
        "steps": 10, "graph": {"nodes": 1, "edges": []}, "noise": {"sigma": 0},
        "problem": {"type": "kernel", "domain": [0, 1], "truth": "1", "inputs": {"type": "regions", "regions": [[0, 0]]}},
        "gains": {"a": {"scale": 0.5, "power": 0}}
      },
      "until": 2, "name": "First",
      "question": "How far?", "choices": ["Half", "Three quarters"], "answer": "Three quarters", "explanation": "Half the rest.",
      "claims": [{"type": "value", "at": 0, "above": 0.749, "below": 0.751}, {"type": "value", "at": 0, "step": 1, "above": 0.6}]
    },
    {
      "against": ["First"], "compare": ["alone"],
      "question": "And then?", "choices": ["On", "Back"], "answer": "On", "explanation": "So it goes.",
      "claims": [{"type": "diverges"}, {"type": "verdict", "status": "fails"}, {"type": "verdict", "condition": "nose", "status": "holds"}]
    }
  ]
}`

func verdicts(t *testing.T, p Part, seeds int) (all []bool, findings []Finding) {
	findings, err := p.Verify(seeds)
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range findings {
		all = append(all, finding.True)
	}
	return all, findings
}

func TestShippedLessonsAreTrueOnSeveralSeeds(t *testing.T) {
	names, _ := fs.Glob(assets.Files, "lessons/*.json")
	if len(names) < 9 {
		t.Fatalf("found only %v", names)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, _ := fs.ReadFile(assets.Files, name)
			lesson, err := Read(file, scene.PanelIDs)
			if err != nil {
				t.Fatal(err)
			}
			for i, part := range lesson.Parts {
				t.Run(strconv.Itoa(i+1), func(t *testing.T) {
					t.Parallel()
					if _, findings := verdicts(t, part, 3); len(findings) == 0 || !AllTrue(findings) {
						t.Errorf("%+v", findings)
					}
				})
			}
		})
	}
}

func TestTheCourseListsEachLessonOnce(t *testing.T) {
	names, _ := fs.Glob(assets.Files, "lessons/*.json")
	course, _ := fs.ReadFile(assets.Files, "course.json")
	var listed []string
	for _, name := range gjson.GetBytes(course, "#.lessons|@flatten").Array() {
		listed = append(listed, "lessons/"+name.Str+".json")
	}
	if slices.Sort(listed); !slices.Equal(listed, names) {
		t.Errorf("the course has %v, and the folder %v", listed, names)
	}
}

// TestFrozenLesson holds every release to a lesson of the first. Never rewrite its file.
func TestFrozenLesson(t *testing.T) {
	file, _ := os.ReadFile("testdata/frozen.json")
	lesson, err := Read(file, scene.PanelIDs)
	if err != nil || len(lesson.Parts) != 3 {
		t.Fatalf("got %+v, %v", lesson, err)
	}
	for _, part := range lesson.Parts {
		if _, findings := verdicts(t, part, 1); len(findings) == 0 || !AllTrue(findings) {
			t.Errorf("%+v", findings)
		}
	}
}

func TestAPartWithoutAScenarioCarriesOn(t *testing.T) {
	lesson, err := Read([]byte(sample), scene.PanelIDs)
	if err != nil {
		t.Fatal(err)
	}
	first, second := lesson.Parts[0], lesson.Parts[1]
	if first.Answer != 1 || second.Scenario != first.Scenario || second.From != 2 || second.Until != 10 || !slices.Equal(second.Against, []int{0}) {
		t.Errorf("got %+v", lesson)
	}
	for i, want := range [][]bool{{true, false}, {false, true, false}} {
		if got, findings := verdicts(t, lesson.Parts[i], 2); !slices.Equal(got, want) {
			t.Errorf("part %d: %+v", i+1, findings)
		}
	}
}

func TestBadLessonsAreRefusedByPlaceAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{`"lesson": 1`, `"lesson": 2`, "format version 2"},
		{`"lesson": 1`, `"lesson": "Mine"`, "version of the lesson format"},
		{`"Halving"`, `" "`, "some words"},
		{`"sigma"`, `"sigm"`, `line 7, column 68, parts[0].scenario.noise: unknown key "sigm"`},
		{`"until": 2`, `"until": 11`, "limit of 10"},
		{`"until": 2`, `"until": 10`, "nothing to run"},
		{`"until": 2`, `"chosen": 1`, "parts[0].chosen"},
		{`"answer": "On"`, `"answer": 0`, `expected "On" or "Back"`},
		{`"answer": "Three quarters"`, `"answer": "Three quarter"`, "did you mean"},
		{`["On", "Back"]`, `["On", "on"]`, "listed twice"},
		{`["First"]`, `["Second"]`, "earlier part"},
		{`["alone"]`, `["oracle"]`, `"fusion"`},
		{`"until": 2`, `"panels": ["eror"]`, `did you mean "error"`},
		{`"until": 2`, `"panels": ["error", "measurement"]`, `parts[0].panels[1]`},
		{`"step": 1, "above": 0.6`, `"step": 1`, "says nothing"},
		{`"below": 0.751`, `"below": 0.7`, "larger than"},
		{`"at": 0, "step"`, `"at": 2, "step"`, "from 0 to 1"},
	} {
		_, err := Read([]byte(strings.Replace(sample, c[0], c[1], 1)), scene.PanelIDs)
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestIsTellsLessonsFromOtherFiles(t *testing.T) {
	for text, want := range map[string]bool{
		sample:                           true,
		"\uFEFF/* mine */" + sample[:60]: true,
		`{"title": "lesson"}`:            false,
		`{"graph": {"lesson": 1}}`:       false,
		"\"lesson\",mark\n1,2\n":         false,
		"":                               false,
	} {
		if Is([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, file []byte) {
		lesson, err := Read(file, scene.PanelIDs)
		if err != nil {
			if !errors.As(err, new(*field.Error)) {
				t.Fatalf("a refusal without a place: %v", err)
			}
			return
		}
		for _, part := range lesson.Parts {
			if !Is(file) || part.From >= part.Until || part.Answer < 0 {
				t.Fatalf("accepted %+v", part)
			}
		}
	})
}
