package theory

import (
	"slices"
	"strconv"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/stream"
)

// Setting is what the theorems ask about a scenario. A run has finitely many events and the
// theorems speak of its limit, so they are applied from the last event on.
type Setting struct {
	Nodes       int
	Edges       []network.Edge       // at step 0
	FinalEdges  []network.Edge       // after the last event
	Gains       []gain.Pair          // per phase; the last is final
	Noise       []*stream.NoiseModel // per phase; the last is final
	Silent      [][]bool             // per phase and node; may be nil
	LinkFailure float64              // the probability that a link is down at a step
	Beyond      string               // names a learner, links or an f₀ that the papers say nothing of
	Recorded    bool                 // observations come from the file
	Claims      Claims               // for the sensors that do not end Silent
}

// Report is what `hearsay check --json` prints. Its graph figures are those of step 0.
type Report struct {
	Nodes     int     `json:"nodes"`
	Edges     int     `json:"edges"`
	Lambda2   float64 `json:"lambda2"`
	LambdaMax float64 `json:"lambdaMax"`

	Theorem string `json:"theorem"`
	Verdict Status `json:"verdict"` // Fails if any condition does, else Unknown if any is
	Covered bool   `json:"covered"` // every condition holds
	// Headline is the outcome in two or three words, and Summary in a sentence or two.
	Headline string `json:"headline"`
	Summary  string `json:"summary"`

	Conditions []Condition `json:"conditions"`
	Excitation *Excitation `json:"excitation"` // nil where the problem gives none
}

// Check gives the verdict on every hypothesis.
func Check(s Setting) Report {
	r := Report{
		Nodes:      s.Nodes,
		Edges:      len(s.Edges),
		Lambda2:    network.Lambda2(s.Nodes, s.Edges),
		LambdaMax:  network.LambdaMax(s.Nodes, s.Edges),
		Theorem:    "Li and Zhang, Theorems 4.9 and 4.13",
		Excitation: s.Claims.Excitation,
	}
	if s.Beyond != "" {
		r.Verdict, r.Headline, r.Summary = Fails, "Not covered", "The papers do not cover "+s.Beyond+"."
		r.Conditions = []Condition{recursion.Failing("They speak of consensus plus innovations on ideal links, with one fixed f₀. The run may still learn.")}
		return r
	}
	if s.Claims.Kouritzin {
		r.Theorem, r.Conditions = "Kouritzin, Proposition 1", s.kouritzin(r)
	} else {
		r.Conditions = s.liAndZhang(r)
	}
	for _, claim := range s.Claims.Conditions {
		if at := r.index(claim.ID); at >= 0 {
			r.Conditions[at] = claim
		} else {
			r.Conditions = append(r.Conditions, claim)
		}
	}
	r.conclude(s.Claims.Kouritzin)
	return r
}

// liAndZhang is the conditions of their theorems that are the same for every family.
func (s Setting) liAndZhang(r Report) []Condition {
	conditions := []Condition{s.connected(r)}
	if s.linksFail() {
		conditions = append(conditions, links.Failing(
			"Each link is down at %s%% of the steps, which is beyond the theorem.", wording.Figure(100*s.LinkFailure)))
	}
	return append(append(conditions, s.gainConditions()...), s.fairNoise())
}

func (s Setting) linksFail() bool { return s.LinkFailure > 0 && len(s.FinalEdges) > 0 }

// Condition is the line with this id, or the zero Condition.
func (r Report) Condition(id string) Condition {
	if at := r.index(id); at >= 0 {
		return r.Conditions[at]
	}
	return Condition{}
}

func (r Report) index(id string) int {
	return slices.IndexFunc(r.Conditions, func(c Condition) bool { return c.ID == id })
}

// some reports whether a condition has this status, leaving out those of the hypotheses given.
func (r Report) some(status Status, except ...Hypothesis) bool {
	return slices.ContainsFunc(r.Conditions, func(c Condition) bool {
		return c.Status == status && !slices.ContainsFunc(except, func(h Hypothesis) bool { return h.ID == c.ID })
	})
}

func (r *Report) conclude(kouritzin bool) {
	switch {
	case r.some(Fails) && kouritzin:
		r.Verdict = Fails
		r.Headline, r.Summary = r.failureUnderKouritzin()
	case r.some(Fails):
		r.Verdict, r.Headline = Fails, "Not covered"
		r.Summary = "Not covered by the theorem. Its conditions are sufficient, not necessary, so the run may still learn."
	case r.some(Unknown):
		r.Verdict, r.Headline, r.Summary = Unknown, "Undecided", "No condition fails, but not all can be decided from the scenario."
	case kouritzin:
		r.Verdict, r.Headline, r.Summary = Holds, "Covered", "Covered: the running means of Aₖ and bₖ converge, so hₖ does."
	default:
		r.Verdict, r.Headline, r.Summary = Holds, "Covered", "Covered: every node converges to f₀, in mean square and almost surely."
	}
	r.Covered = r.Verdict == Holds
}

func (s Setting) connected(r Report) Condition {
	if s.Nodes == 1 {
		return connected.Holding("A single node is a connected graph.")
	}
	edges, graph := s.FinalEdges, "The graph"
	if s.LinkFailure >= 1 {
		edges, graph = nil, "With every link always down, the graph"
	} else if !slices.Equal(s.Edges, edges) {
		graph = "After the last event the graph"
		r.Lambda2, r.LambdaMax = network.Lambda2(s.Nodes, edges), network.LambdaMax(s.Nodes, edges)
	}
	parts := network.Components(s.Nodes, edges)
	if len(edges) > 0 && edges[0].OneWay {
		return directed(graph, parts)
	}
	if len(parts) == 1 {
		return connected.Holding("%s is connected, with λ₂ = %s and λmax = %s.", graph, wording.Figure(r.Lambda2), wording.Figure(r.LambdaMax))
	}
	smallest := slices.MinFunc(parts, func(a, b []int) int { return len(a) - len(b) })
	return connected.Failing("%s falls into %d parts, so λ₂ = 0: no path leads from %s to the rest.", graph, len(parts), NameNodes(smallest))
}

// directed judges a graph of one-way links, with these strongly connected parts.
func directed(graph string, parts [][]int) Condition {
	if len(parts) == 1 {
		return connected.Failing("%s is strongly connected, but directed, and the theorem is about links that carry both ways.", graph)
	}
	return connected.Failing("%s is directed and not strongly connected, so λ₂ = 0: news does not get both from node %d to node %d and back.", graph, parts[0][0], parts[1][0])
}

// NameNodes is "node 2" or "nodes 2 and 3".
func NameNodes(nodes []int) string {
	words := seq.Map(nodes, strconv.Itoa)
	if len(nodes) == 1 {
		return "node " + words[0]
	}
	return "nodes " + wording.List(words)
}
