package timeline

import (
	"slices"

	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

// Options say what a frame should hold beyond the usual.
type Options struct {
	Chosen  int  // the node whose measurement, comparisons and anatomy are shown
	Anatomy bool // take its next update apart
}

// Frame is the picture's data for this step.
func (t *Timeline) Frame(o Options) *frame.Frame {
	s, run := t.Scenario(), t.main.run
	traits, chosen := s.Problem.Traits(), max(min(o.Chosen, s.Graph.Nodes-1), 0)
	now, errors := t.survey()
	f := &frame.Frame{
		Title: s.Title, Step: run.Step(), Steps: s.Steps, Network: t.network(), Space: traits.Space,
		Truth: traits.Truth, IsLimit: traits.IsLimit, Estimates: t.latest.grids, Errors: errors, ErrorName: run.ErrorName(),
		Samples: t.main.samples(), History: t.main.historyTo(now), Traces: traits.Traces, Marks: s.Marks(),
	}

	if witness, ok := run.Sensors().(problem.Witness); ok {
		f.Evidence = witness.Evidence(problem.Inquiry{Step: f.Step, Node: chosen, Estimate: run.Estimate(chosen), Silent: f.Network.Silent[chosen]})
	}
	for _, rival := range t.rivals {
		overlay := frame.Overlay{Name: rival.method.String(), History: rival.historyTo(rival.run.Summary())}
		if rival.run.Step() == f.Step {
			overlay.Estimate = make([]float64, traits.Space.Size())
			s.Problem.Read(overlay.Estimate, rival.run.Estimate(chosen))
		}
		f.Overlays = append(f.Overlays, overlay)
	}
	if o.Anatomy && f.Step < min(s.Steps, t.main.end()) {
		f.Anatomy = run.Anatomy(chosen)
	}
	if f.Anatomy != nil && f.Measurement != nil {
		f.Measurement = f.Anatomy.Measurement // the reading that is about to be used, not the last
	}
	return f
}

// survey is the network at the step of the latest frame. Pointing at a paused picture makes many
// frames of one step.
type survey struct {
	grids  [][]float64 // nil before the first frame
	point  frame.Point
	errors []float64
}

func (t *Timeline) survey() (frame.Point, []float64) {
	s, run, latest := t.Scenario(), t.main.run, &t.latest
	if latest.grids == nil || latest.point.Step != run.Step() {
		for len(latest.grids) < s.Graph.Nodes {
			latest.grids = append(latest.grids, make([]float64, s.Problem.Traits().Space.Size()))
		}
		latest.point, latest.errors = run.Survey(latest.grids)
	}
	return latest.point, latest.errors
}

// linkList is every edge that a scenario has at any time, in order.
type linkList struct {
	edges []network.Edge
	links []frame.Link // of the latest frame
}

func allEdges(s *scenario.Scenario) []network.Edge {
	edges := s.Graph.Edges
	for i, phase := range s.Phases[1:] {
		if !slices.Equal(phase.Edges, s.Phases[i].Edges) {
			edges = network.Merge(edges, phase.Edges, func(first, _ float64) float64 { return first })
		}
	}
	return edges
}

// maxFlows is the most links whose flow is worth computing: more blur into a wash.
const maxFlows = 5000

func (t *Timeline) network() frame.Network {
	s, run := t.Scenario(), t.main.run
	if t.links.edges == nil {
		t.links.edges = allEdges(s)
	}
	phase := s.PhaseAt(run.Step())
	links, live := t.links.links[:0], phase.Edges
	for _, edge := range t.links.edges {
		link := frame.Link{I: edge.I, J: edge.J, Weight: edge.Weight, Down: true}
		if len(live) > 0 && network.CompareEdges(live[0], edge) == 0 {
			link.Weight, link.Down, live = live[0].Weight, run.LinkFails(edge), live[1:]
		}
		if !link.Down && len(t.links.edges) <= maxFlows {
			link.Flow = link.Weight * learn.Distance(run.Estimate(edge.I), run.Estimate(edge.J))
		}
		links = append(links, link)
	}
	t.links.links = links
	return frame.Network{Names: s.Graph.Names, Positions: s.Graph.Layout(), Links: links, Silent: phase.Silent, Fallible: s.LinkFailure > 0}
}
