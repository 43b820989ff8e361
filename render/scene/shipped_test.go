package scene

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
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

func shipped(t *testing.T) []string {
	paths, _ := filepath.Glob("../../assets/scenarios/*.json")
	if len(paths) == 0 {
		t.Fatal("no scenarios")
	}
	return paths
}

func TestShippedScenariosFitEveryScreen(t *testing.T) {
	for _, path := range shipped(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			run := open(t, path)
			for i, step := range []int{0, 1, 30} {
				if i == 2 {
					if err := run.Compare("alone", "fusion"); err != nil {
						t.Fatal(err)
					}
				}
				if err := run.Seek(step); err != nil {
					t.Fatal(err)
				}
				f := run.Frame(timeline.Options{Anatomy: i == 1})
				for _, v := range []View{{Width: 344}, {Width: 700}, {Width: 964, Height: 520}, {Width: 1550, Height: 860}, {Width: 1264, Height: 580, TextScale: 1.4}} {
					v.Height, v.Anatomy = max(v.Height, Height(f, v)), 1
					s := Build(f, v)
					checkScene(t, s, 0)
					checkLabels(t, s, fmt.Sprint("step ", step))
				}
			}
		})
	}
}

// An axis may change as the run goes on, but a flicker is a change that is undone within a second.
func TestAxesDoNotFlickerDuringPlayback(t *testing.T) {
	for _, path := range shipped(t) {
		run := open(t, path)
		var frames [][]Plot
		for position := 0.0; position < 1000; position = timeline.Pace(position, 0.1, 1) {
			if err := run.Seek(int(position)); err != nil {
				t.Fatal(err)
			}
			plots := Locate(run.Frame(timeline.Options{}), screen).Plots
			for i, now := range plots {
				recent := frames[max(0, len(frames)-10):]
				wasRecent := slices.ContainsFunc(recent, func(earlier []Plot) bool { return earlier[i] == now })
				if wasRecent && frames[len(frames)-1][i] != now {
					t.Errorf("%s, step %d: %+v is back to %+v", filepath.Base(path), run.Step(), frames[len(frames)-1][i], now)
				}
			}
			frames = append(frames, plots)
		}
	}
}

func frameAt(t *testing.T, name string, step int, o timeline.Options) *frame.Frame {
	run := open(t, "../../assets/scenarios/"+name+".json")
	if err := run.Seek(step); err != nil {
		t.Fatal(err)
	}
	return run.Frame(o)
}

func TestFixedReadingsFillTheirAxis(t *testing.T) {
	f := frameAt(t, "power-grid", 300, timeline.Options{})
	readings, axis := nothing.with(0).with(f.Measurement.Noiseless...), plotOf(f, screen, "measurement").Y
	if axis[0] > readings.lo || axis[1] < readings.hi || axis[1]-axis[0] > 2*readings.length() {
		t.Errorf("readings in %v are drawn on %v", readings, axis)
	}
}

func TestAMissingReadingIsSaid(t *testing.T) {
	for step, missing := range map[int]bool{5: true, 6: false} {
		all := texts(Build(frameAt(t, "power-grid", step, timeline.Options{Anatomy: true}), screen))
		if slices.Contains(all, "no reading at this step") != missing {
			t.Errorf("at step %d the labels are %q", step, all)
		}
	}
}

func TestALowNarrowPictureShowsFewerPanels(t *testing.T) {
	f := frameAt(t, "ring10", 10, timeline.Options{})
	for height, want := range map[float64][]string{
		Height(f, View{Width: 360}): {"network", "estimates", "error"}, 400: {"estimates", "error"}, 250: {"estimates"},
	} {
		if got := Shown(f, View{Width: 360, Height: height}); !slices.Equal(got, want) {
			t.Errorf("at a height of %g the panels are %v", height, got)
		}
	}
}

func TestAMapOfCellsReachesTheEndsOfItsDomain(t *testing.T) {
	if p := plotOf(frameAt(t, "tomography", 0, timeline.Options{}), screen, "estimates"); math.Abs(p.X[0]+1)+math.Abs(p.Y[1]-1) > 1e-9 {
		t.Errorf("the map covers %v × %v", p.X, p.Y)
	}
}

func TestASmallErrorIsMagnifiedAndSaysSo(t *testing.T) {
	f := recipe{shape: geometry.Plane, nodes: 2, size: 8, step: 1e5, scale: 1}.frame() // errors below 0.004, in a range of 2
	if all := texts(Build(f, screen)); !slices.Contains(all, "its error × 50") {
		t.Errorf("the labels are %q", all)
	}
}

func TestAnOverlayThatBlewUpDoesNotFlattenTheRun(t *testing.T) {
	f, wild := ring.frame(), ring
	wild.scale = 1e149
	f.Overlays = []frame.Overlay{{Name: "pinned", History: wild.frame().History}}
	if axis := plotOf(f, screen, "error").Y; max(axis[0], axis[1]) > 1e4 {
		t.Errorf("errors below 1 are drawn on %v", axis)
	}
}

func TestTheAnatomyShowsTheReadingThatTheStepUses(t *testing.T) {
	for _, name := range []string{"power-grid", "deblurring", "masks", "tomography"} {
		f, next := frameAt(t, name, 7, timeline.Options{Anatomy: true}), frameAt(t, name, 8, timeline.Options{})
		if !slices.Equal(f.Measurement.Observed, next.Measurement.Observed) {
			t.Errorf("%s: the reading is not that of step 7", name)
		}
		v := screen
		if v.Anatomy = 0.5; !slices.Contains(texts(Build(f, v)), "residual") {
			t.Errorf("%s: no residual is drawn", name)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, name := range []string{"ring10", "hundred-nodes", "tomography"} {
		b.Run(name, func(b *testing.B) {
			run := open(b, "../../assets/scenarios/"+name+".json")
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
