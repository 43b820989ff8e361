package timeline

import (
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
	"hearsay/core/run/frame"
)

// Options say what a frame should hold beyond the usual.
type Options struct {
	Chosen  int         // the node whose measurement, comparisons and anatomy are shown
	Anatomy bool        // take its next update apart
	Fiedler bool        // give the graph's Fiedler vector
	Stretch *[2]float64 // of a line that is to be drawn, for which the frame may get a closeup
}

// Frame is the picture's data for this step.
func (t *Timeline) Frame(o Options) *frame.Frame {
	s, run := t.Scenario(), t.main.run
	traits, chosen := s.Problem.Traits(), max(min(o.Chosen, s.Graph.Nodes-1), 0)
	now, errors := t.survey()
	f := &frame.Frame{
		Title: s.Title, Step: run.Step(), Steps: s.Steps, Time: s.TimeAfter(run.Step()), Network: t.network(), Space: traits.Space,
		Truth: run.Truth().Values, Roaming: t.constant().roaming, TruthName: traits.TruthName, Blurred: traits.Blurred, Estimates: t.latest.grids, Errors: errors, ErrorName: run.ErrorName(),
		Biases: t.biases(), Samples: t.main.samples(), History: t.main.historyTo(now), Traces: traits.Traces, Marks: s.Marks(),
		Method: t.constant().method, Lies: t.constant().lies, Contraction: t.constant().contraction,
	}

	if witness, ok := run.Sensors().(problem.Witness); ok {
		f.Evidence = witness.Evidence(problem.Inquiry{Step: f.Step, Node: chosen, Estimate: run.Estimate(chosen), Silent: f.Network.Silent[chosen]})
	}
	for _, rival := range t.rivals {
		overlay := frame.Overlay{Name: rival.name, Method: methodOf(rival.run.Scenario()), Colour: rival.colour, History: rival.historyTo(rival.run.Summary())}
		if rival.run.Step() == f.Step {
			overlay.Estimate = make([]float64, traits.Space.Size())
			s.Problem.Read(overlay.Estimate, rival.run.Estimate(chosen))
		}
		f.Overlays = append(f.Overlays, overlay)
	}
	if o.Anatomy && f.Step < min(s.Steps, t.main.end()) {
		if t.latest.anatomy == nil || t.latest.anatomy.Node != chosen {
			t.latest.anatomy = run.Anatomy(chosen)
		}
		f.Anatomy = t.latest.anatomy
	}
	if f.Anatomy != nil && f.Measurement != nil {
		f.Measurement = f.Anatomy.Measurement // the reading that is about to be used, not the last
	}
	if o.Fiedler {
		f.Network.Fiedler = t.fiedler()
	}
	if o.Stretch != nil {
		t.addCloseup(f, *o.Stretch, chosen)
	}
	return f
}

func (t *Timeline) biases() []float64 {
	s := t.Scenario()
	laws := s.PhaseAt(t.Step()).Noise.Laws
	if s.Problem.Traits().Recorded || !slices.ContainsFunc(laws, func(law stream.Law) bool { return law.Bias != 0 }) {
		return nil
	}
	return seq.Map(laws, func(law stream.Law) float64 { return law.Bias })
}

// survey is the network at the step of the latest frame. Pointing at a paused picture makes many
// frames of one step.
type survey struct {
	grids   [][]float64 // nil before the first frame
	point   frame.Point
	errors  []float64
	anatomy *frame.Anatomy // once asked for
	closeup closeup

	constants *constants // nil before the first frame
}

func (t *Timeline) survey() (frame.Point, []float64) {
	s, run, latest := t.Scenario(), t.main.run, &t.latest
	if latest.grids == nil || latest.point.Step != run.Step() {
		for len(latest.grids) < s.Graph.Nodes {
			latest.grids = append(latest.grids, make([]float64, s.Problem.Traits().Space.Size()))
		}
		latest.point, latest.errors = run.Survey(latest.grids)
		latest.anatomy = nil
	}
	return latest.point, latest.errors
}
