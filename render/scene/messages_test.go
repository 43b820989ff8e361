package scene

import (
	"slices"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/shape"
)

// ringWith is the frame at a step of six nodes on a ring, with more keys.
func ringWith(t *testing.T, keys string, step int) *frame.Frame {
	t.Helper()
	s, err := scenario.Read([]byte(`{"steps": 5000, "graph": {"type": "ring", "nodes": 6}, "problem": {"type": "linear", "truth": [1, 2, 3]}, ` + keys + `}`))
	if err != nil {
		t.Fatal(err)
	}
	run := timeline.New(s)
	if err := run.Seek(step); err != nil {
		t.Fatal(err)
	}
	return run.Frame(timeline.Options{})
}

// dotsOf counts the round messages in a network of six nodes.
func dotsOf(f *frame.Frame, v View) (count int) {
	v.Panels = []string{"network"}
	nodes := Locate(f, v).Nodes
	top := slices.MinFunc(nodes, func(p, q [2]float64) int { return int(p[1] - q[1]) })[1] // below the legend
	for _, s := range Build(f, v).Shapes {
		for _, at := range s.Points {
			if s.Kind == shape.Discs && s.Radius < 5 && float64(at.Y) > top-10 {
				count++
			}
		}
	}
	return count
}

func TestAStillPictureShowsWhatIsSent(t *testing.T) {
	for _, c := range []struct {
		keys       string
		step, dots int
		legend     string
	}{
		{`"links": {}`, 9, 0, "consensus flow"},
		{`"links": {"delay": 4}`, 9, 36, "in flight for 4 steps"},
		{`"links": {"period": 5}`, 9, 12, "message every 5 steps"},
		{`"links": {"period": 5}`, 10, 0, "message every 5 steps"},
		{`"links": {"pairwise": true}`, 9, 2, "the pair that talks"},
		{`"links": {"compress": {"type": "top", "keep": 1}}`, 9, 0, "message with 34% of the bits"},
		{`"links": {"liars": [{"node": 2}]}`, 9, 10, "what node 2 sends"},
		{`"links": {"delay": 4}, "gains": {"b": {"scale": 0}}`, 9, 0, "in flight for 4 steps"},
		{`"learner": {"type": "fusion"}`, 9, 6, "centre"},
		{`"learner": {"type": "federated"}, "links": {"delay": 4}`, 9, 12, "message every 10 steps"},
		{`"learner": {"type": "federated"}`, 10, 0, "unused link"},
	} {
		f := ringWith(t, c.keys, c.step)
		all := texts(Build(f, screen))
		if dots := dotsOf(f, View{}); dots != c.dots || !slices.Contains(all, c.legend) || slices.Contains(all, "link down") {
			t.Errorf("%s at step %d: %d messages, want %d; the labels are %q", c.keys, c.step, dots, c.dots, all)
		}
	}
}

func TestFastPlaybackDoesNotBlinkWithTheRounds(t *testing.T) {
	for _, keys := range []string{`"links": {"period": 5}`, `"learner": {"type": "federated", "period": 5}`} {
		for clock, want := range map[float64]int{1: 12, 3: 0} {
			for step := 100; step < 105; step++ {
				if dots := dotsOf(ringWith(t, keys, step), View{Playing: true, Clock: clock}); dots != want {
					t.Errorf("%s at step %d and second %g: %d messages", keys, step, clock, dots)
				}
			}
		}
	}
}

func TestTheAxisOfBitsStandsStill(t *testing.T) {
	const keys = `"links": {"period": 70}, "comparisons": [{"learner": {"type": "federated", "period": 300}}]`
	first := plotOf(ringWith(t, keys, 0), screen, "sent").X
	for _, step := range []int{1, 69, 70, 300, 5000} {
		f := ringWith(t, keys, step)
		if now := plotOf(f, screen, "sent").X; now != first || slices.Contains(texts(Build(f, screen)), "sends nothing") {
			t.Errorf("at step %d the axis is %v, from %v, or a sender is said to send nothing", step, now, first)
		}
	}
}
