package scenario

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/model/network"
)

func TestLinkEventsGiveEachGraphAndTheLargestLambdaMax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const nodes = 9
		var (
			events []string
			graphs [][]network.Edge
		)
		links := map[[2]int]network.Edge{}
		for step := range rapid.IntRange(1, 150).Draw(t, "events") {
			j := rapid.IntRange(1, nodes-1).Draw(t, "j")
			edge := network.Edge{I: rapid.IntRange(0, j-1).Draw(t, "i"), J: j, Weight: rapid.Float64Range(0.1, 3).Draw(t, "weight")}
			pair := [2]int{edge.I, edge.J}
			if _, linked := links[pair]; linked && rapid.Bool().Draw(t, "cut") {
				delete(links, pair)
				events = append(events, fmt.Sprintf(`{"step": %d, "cut": [[%d, %d]]}`, step, edge.J, edge.I))
			} else {
				links[pair] = edge
				events = append(events, fmt.Sprintf(`{"step": %d, "link": [[%d, %d, %v]]}`, step, edge.I, edge.J, edge.Weight))
			}
			graphs = append(graphs, slices.SortedFunc(maps.Values(links), network.CompareEdges))
		}
		s, err := Read([]byte(with(fmt.Sprintf(`"graph": {"nodes": %d, "edges": []}, "events": [%s]`, nodes, strings.Join(events, ",")))))
		if err != nil {
			t.Fatal(err)
		}
		largest := 0.0
		for i, edges := range graphs {
			if !slices.Equal(s.Phases[i+1].Edges, edges) {
				t.Fatalf("after event %d the edges are %v, want %v", i, s.Phases[i+1].Edges, edges)
			}
			largest = max(largest, network.LambdaMax(nodes, edges))
			if b := s.Phases[i+1].Gains.B.At(0); largest > 0 && math.Abs(b*largest-1) > 1e-8 {
				t.Fatalf("after event %d, b(0) is %v, want 1/%v", i, b, largest)
			}
		}
	})
}
