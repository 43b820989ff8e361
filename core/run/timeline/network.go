package timeline

import (
	"slices"

	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

// linkList is every edge that a scenario has at any time, in order.
type linkList struct {
	edges []network.Edge
	links []frame.Link // of the latest frame

	fiedler   []float64 // nil until it is asked for
	fiedlerOf []network.Edge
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
	net := frame.Network{
		Names: s.Graph.Names, Positions: s.Graph.Layout(), Silent: phase.Silent,
		Centre: s.Learner.Centre, Reports: s.Learner.Reports, Unused: s.Learner.Channels == 0, Flaws: lookOf(s),
	}
	net.Resting = net.Flaws.Rests(run.Step()) || !net.Unused && phase.Gains.B.Scale == 0
	scheduled := net.Unused || net.Resting || net.Flaws.Pairwise // so a link that is not up has not failed
	links, live, up := t.links.links[:0], phase.Edges, run.LinksUp(run.Step())
	for _, edge := range t.links.edges {
		link := frame.Link{I: edge.I, J: edge.J, Weight: edge.Weight, OneWay: edge.OneWay, Down: true}
		if len(live) > 0 && network.CompareEdges(live[0], edge) == 0 {
			quiet := net.Unused || net.Resting || !up[len(up)-len(live)]
			link.Weight, link.Down, link.Idle = live[0].Weight, quiet && !scheduled, quiet && scheduled
			live = live[1:]
		}
		if !link.Down && !net.Unused && len(t.links.edges) <= maxFlows {
			link.Flow = link.Weight * learn.Distance(run.Estimate(edge.I), run.Estimate(edge.J))
		}
		links = append(links, link)
	}
	t.links.links = links
	net.Links = links
	return net
}

// fiedler is the Fiedler vector of the graph as the events have left it.
func (t *Timeline) fiedler() []float64 {
	s, known := t.Scenario(), &t.links
	if edges := s.PhaseAt(t.main.run.Step()).Edges; known.fiedler == nil || !slices.Equal(known.fiedlerOf, edges) {
		known.fiedler, known.fiedlerOf = network.Fiedler(s.Graph.Nodes, edges), edges
	}
	return known.fiedler
}
