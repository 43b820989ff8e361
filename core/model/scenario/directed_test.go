package scenario

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/core/model/network"
)

func readOnGraph(t *testing.T, graph, events string) *Scenario {
	t.Helper()
	s, err := Read([]byte(`{"problem": {"type": "linear", "truth": [1]}, "graph": ` + graph + `, "events": ` + events + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEventsCutAndLinkOneWay(t *testing.T) {
	s := readOnGraph(t, `{"nodes": 3, "directed": true, "edges": [[0, 1], [1, 0, 2], [0, 2, 4]]}`, `[{"step": 5, "cut": [[1, 0]], "link": [[2, 0]]}]`)
	after := s.PhaseAt(5)
	if want := []network.Edge{s.Graph.Edge(0, 1, 1), s.Graph.Edge(0, 2, 4), s.Graph.Edge(2, 0, 1)}; !slices.Equal(after.Edges, want) || after.Label != "cut 1→0, link 2→0" {
		t.Errorf("%s leaves %v, want %v", after.Label, after.Edges, want)
	}
	if b := s.PhaseAt(0).Gains.B.At(0); math.Abs(b-0.1) > 1e-12 {
		t.Errorf("b(0) = %v, want 0.1, at which node 0 pushes half of what it has", b)
	}
	if c := s.Verdicts().Conditions[0]; !strings.Contains(c.Reason, "not strongly connected") {
		t.Errorf("the verdict on the graph is %+v", c)
	}
}

func TestMetropolisWeightsFollowEvents(t *testing.T) {
	s := readOnGraph(t, `{"type": "path", "nodes": 3, "metropolis": true}`, `[{"step": 5, "cut": [[1, 2]]}]`)
	if before, after := s.PhaseAt(0).Edges[0].Weight, s.PhaseAt(5).Edges[0].Weight; before != 1.0/3 || after != 0.5 {
		t.Errorf("the first link has the weight %v and then %v, want 1/3 and 1/2", before, after)
	}
}
