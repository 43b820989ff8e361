package challenge

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"hearsay/assets"
	"hearsay/core/author/edit"
	"hearsay/core/author/lesson"
	"hearsay/render/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped(name string) *lesson.Lesson {
	return must(lesson.Read(must(assets.Files.ReadFile("lessons/"+name+".json")), scene.PanelIDs))
}

// attempt is the scenario that a student has after setting each path to the value that follows it.
func attempt(r *Rules, student string, changes ...string) string {
	now := must(r.Replay(r.start.Text, student))
	for change := range slices.Chunk(changes, 2) {
		now = must(edit.Apply(now, edit.Operation{Op: "set", Path: change[0], Text: change[1]}))
	}
	return now.Text
}

func TestEachChallengeStartsUnmetAndHasASolution(t *testing.T) {
	var solutions map[string]map[string]json.RawMessage
	if err := json.Unmarshal(must(os.ReadFile("testdata/solutions.json")), &solutions); err != nil {
		t.Fatal(err)
	}
	files := must(fs.Glob(assets.Files, "lessons/challenge-*.json"))
	if len(files) < 4 {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".json")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules := must(Of(shipped(name), 1))
			var solution []string
			for path, value := range solutions[name] {
				solution = append(solution, path, string(value))
			}
			for _, student := range []string{"", "Student One", "student2", "Ученик", "学生", "20270104", "Étudiante"} {
				for want, changes := range map[bool][]string{false: nil, true: solution} {
					admitted := must(rules.Admit(attempt(rules, student, changes...), student))
					if findings := must(rules.Judge(admitted.Scenario, func() bool { return true })); lesson.AllTrue(findings) != want {
						t.Errorf("%q with %v: %v", student, changes, findings)
					}
				}
			}
		})
	}
}

func TestANameGivesOneSeedHoweverItIsWritten(t *testing.T) {
	seen := map[int64]bool{}
	for _, spellings := range [][]string{
		{"Student One", "student one", " STUDENT\u00a0 ONE\t", "StudentOne", "Ｓｔｕｄｅｎｔ-Ｏｎｅ", "Student\u200bOne"},
		{"Student Two"},
		{"Élève", "E\u0301le\u0300ve", "ÉLÈVE", "eleve"},
		{"Straße", "STRASSE", "STRAẞE"},
		{"Μαθητής", "ΜΑΘΗΤΗΣ"},
		{"Işık İki", "IŞIK İKİ", "ışık iki"},
		{"학생", "\u1112\u1161\u11a8\u1109\u1162\u11bc"},
		{"学生"},
	} {
		seed := must(Seed(spellings[0]))
		for _, spelling := range spellings {
			if got := must(Seed(spelling)); got != seed || seen[got] {
				t.Errorf("%q gives %d, and %q gives %d", spelling, got, spellings[0], seed)
			}
		}
		seen[seed] = true
	}
	// Hand-ins that were made earlier depend on this number: FNV-1a of "studentone", modulo 10⁹.
	if seed := must(Seed("Student One")); seed != 484106788 {
		t.Errorf("got %d", seed)
	}
}

func TestControlsAreThoseAllowedWithinTheirLimits(t *testing.T) {
	rules := must(Of(shipped("challenge-liar"), 1))
	now := must(rules.Admit(attempt(rules, "", "learner.type", `"clipped"`), ""))
	controls := rules.Controls(now, edit.Focus{})
	if len(controls) != 1 || controls[0].Title != "Learner" || len(controls[0].Options) != 4 {
		t.Fatalf("got %+v", controls)
	}
	at := slices.IndexFunc(controls[0].Children, func(c edit.Control) bool { return c.Path == "learner.radius" })
	if slider := controls[0].Children[at].Slider; *slider != (edit.Slider{Min: 0.001, Max: 1, Log: true}) {
		t.Errorf("got %+v", slider)
	}
}

func TestAChangeThatIsTakenBackLeavesNoBreach(t *testing.T) {
	rules := must(Of(shipped("challenge-bits"), 1))
	now := must(edit.Read([]byte(attempt(rules, "A", "links.period", "4", "title", `"Mine"`))))
	now = must(edit.Apply(now, edit.Operation{Op: "remove", Path: "links.period"}))
	if _, err := rules.Admit(now.Text, "A"); err != nil {
		t.Error(err)
	}
}
