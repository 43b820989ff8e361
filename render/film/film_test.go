package film

import (
	"encoding/xml"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
	"hearsay/render/shape"
	"hearsay/render/svg"
)

func shipped(t *testing.T, name string) *scenario.Scenario {
	text, err := os.ReadFile("../../assets/scenarios/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func framesOf(s *scenario.Scenario) Frames {
	run := timeline.New(s)
	return func(step int) (*frame.Frame, error) {
		err := run.Seek(step)
		return run.Frame(timeline.Options{}), err
	}
}

func TestLoopsOfEveryFamilyAreSmallAndRunFromFirstStepToLast(t *testing.T) {
	const title = `</title><script>alert("&")</script>`
	for _, name := range []string{"ring10", "tomography", "two-components"} {
		s := shipped(t, name)
		s.Title = title
		file, err := Loop(s, 60, scene.View{Chosen: -1}, framesOf(s))
		var read struct {
			Title  string `xml:"title"`
			Stills []struct {
				Step int `xml:"data-step,attr"`
			} `xml:"g>g"`
		}
		if err != nil || xml.Unmarshal(file, &read) != nil {
			t.Fatalf("%s: no well-formed film: %v", name, err)
		}
		n := len(read.Stills)
		if n < 15 || read.Stills[0].Step != 0 || read.Stills[n-1].Step != 60 || len(file) > loopBytes {
			t.Errorf("%s: %d bytes, with the stills %v", name, len(file), read.Stills)
		}
		if !strings.HasPrefix(read.Title, title) || strings.Contains(string(file), "<script") {
			t.Errorf("%s: the title is %q", name, read.Title)
		}
	}
}

// With its shared parts put back, each still must be the plain painting of its own step.
func TestStillsAreTheScenesOfTheirSteps(t *testing.T) {
	frameAt := framesOf(shipped(t, "ring10"))
	var f Film
	for step := range 5 {
		shown, _ := frameAt(step)
		f.Add(scene.Build(shown, scene.View{Chosen: -1}), float64(step), step)
	}
	file := string(f.Untimed())
	for _, part := range regexp.MustCompile(`(?m)^<g id="(m\d+)">(.*?)</g>(</defs>)?$`).FindAllStringSubmatch(file, -1) {
		file = strings.ReplaceAll(file, `<use href="#`+part[1]+`"/>`, part[2])
	}
	for _, disc := range regexp.MustCompile(`<circle id="(d\w+)" (r=".*?")( .*?)/>`).FindAllStringSubmatch(file, -1) {
		use := regexp.MustCompile(`<use href="#` + disc[1] + `" x=(".*?") y=(".*?")/>`)
		file = use.ReplaceAllString(file, `<g`+disc[3]+`><circle cx=$1 cy=$2 `+disc[2]+`/></g>`)
	}
	for _, still := range f {
		var apart []shape.Shape // as the animation has them
		for _, mark := range still.Scene.Shapes {
			if mark.Kind != shape.Discs {
				apart = append(apart, mark)
				continue
			}
			for _, p := range mark.Points {
				apart = append(apart, shape.Shape{Kind: mark.Kind, Color: mark.Color, Radius: mark.Radius, Points: []shape.Point{p}})
			}
		}
		still.Scene.Shapes = apart
		lines := strings.Split(strings.ReplaceAll(svg.Paint(still.Scene), " -", "-"), "\n")
		_, rest, _ := strings.Cut(strings.ReplaceAll(file, " -", "-"), `data-step="`+strconv.Itoa(still.Step)+`"`)
		if got, _, _ := strings.Cut(rest, "\n"); !strings.Contains(got, strings.Join(lines[3:len(lines)-2], "")+"</g>") {
			t.Errorf("the still of step %d is not its scene", still.Step)
		}
	}
}

func TestCuesKeepThePaceOfPlayback(t *testing.T) {
	s := shipped(t, "ring10")
	for _, cue := range Cues(s, s.Steps, 15, 1, 46) {
		if want := int(6 * math.Expm1(cue.At/2)); cue.Step != want {
			t.Errorf("step %d at %g s, want %d", cue.Step, cue.At, want)
		}
	}
	for _, last := range []int{0, 1, 7, 12345, scenario.MaxSteps} {
		if cues := Cues(s, last, 10, Length(s, last)/10, 51); cues[len(cues)-1].Step != last {
			t.Errorf("the cues up to %d end with %v", last, cues[len(cues)-1])
		}
	}
}

func TestStraighteningKeepsCurvesWithinTolerance(t *testing.T) {
	var curve []shape.Point
	for x := range 500 {
		curve = append(curve, shape.Point{X: float32(x), Y: float32(80 * math.Sin(float64(x)/40))})
	}
	kept := straightened(curve, 1)
	if len(kept) > 50 || kept[len(kept)-1] != curve[499] {
		t.Fatalf("kept %v", kept)
	}
	for i := 1; i < len(kept); i++ {
		a, b := kept[i-1], kept[i]
		for _, p := range curve[int(a.X):int(b.X)] {
			off := float64((p.X-a.X)*(b.Y-a.Y)-(p.Y-a.Y)*(b.X-a.X)) / math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y))
			if math.Abs(off) > tolerance+1e-3 {
				t.Fatalf("%v is %g from the stroke", p, off)
			}
		}
	}
}
