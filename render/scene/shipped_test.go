package scene

import (
	"os"
	"path/filepath"
	"testing"

	"hearsay/core/learn"
	"hearsay/core/scenario"
	"hearsay/core/timeline"
)

func open(t testing.TB, path string) *timeline.Timeline {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return timeline.New(s)
}

func TestShippedScenariosFitEveryScreen(t *testing.T) {
	paths, _ := filepath.Glob("../../assets/scenarios/*.json")
	if len(paths) == 0 {
		t.Fatal("no scenarios")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			run := open(t, path)
			for i, step := range []int{0, 1, 30} {
				if i == 2 {
					run.Compare(learn.Alone, learn.Fusion)
				}
				if err := run.Seek(step); err != nil {
					t.Fatal(err)
				}
				f := run.Frame(timeline.Options{Anatomy: i == 1})
				for _, v := range []View{{Width: 344}, {Width: 700}, {Width: 964, Height: 520}, {Width: 1550, Height: 860}, {Width: 1264, Height: 580, TextScale: 1.4}} {
					v.Height, v.Anatomy = max(v.Height, Height(f, v)), 1
					s := Build(f, v)
					checkScene(t, s, 0)
					for i, a := range s.Labels {
						for _, b := range s.Labels[:i] {
							if extent(&a).inset(1, 1, 1, 1).overlaps(extent(&b)) {
								t.Errorf("step %d at width %v: %q overlaps %q at %v", step, v.Width, a.Text, b.Text, a.At)
							}
						}
					}
				}
			}
		})
	}
}

func TestAxesStandStillDuringPlayback(t *testing.T) {
	run := open(t, "../../assets/scenarios/ring10.json")
	before := Locate(run.Frame(timeline.Options{}), screen).Plots
	for position := 0.0; position < 30000; position = timeline.Pace(position, 0.05, 1) {
		if err := run.Seek(int(position)); err != nil {
			t.Fatal(err)
		}
		for i, now := range Locate(run.Frame(timeline.Options{}), screen).Plots {
			if now.Panel == "error" && now.Y[0] < before[i].Y[0] { // it may gain a decade, for good
				before[i].Y[0] = now.Y[0]
			}
			if now != before[i] {
				t.Fatalf("at step %d, %+v became %+v", run.Step(), before[i], now)
			}
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, path := range []string{"../../web/bench/ring10.json", "../../web/bench/ring100.json", "../../assets/scenarios/tomography.json"} {
		b.Run(filepath.Base(path), func(b *testing.B) {
			run := open(b, path)
			if err := run.Seek(1000); err != nil {
				b.Fatal(err)
			}
			f := run.Frame(timeline.Options{})
			var encoded []byte
			for b.Loop() {
				encoded = Build(f, screen).Encode(encoded[:0])
			}
			b.ReportMetric(float64(len(encoded)), "bytes/scene")
		})
	}
}
