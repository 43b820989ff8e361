package links

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

var (
	liarNodeKey = network.NodeKey.As("node", "Node", "It learns like the others, but does not pass on what it believes.").Example("0").Required()
	sendsKey    = problem.ElementKey("sends", "Sends", "What its neighbours hear in place of its estimate.").Default(0)
	liarKey     = key.Object("", "Liar", "", liarNodeKey, sendsKey)
	liarsKey    = key.List("liars", "Lying nodes", "Nodes that send a chosen function in place of their estimate.", liarKey).Default("[]")
)

func init() { register(Kind{liarsKey, Speaking, readLiars}) }

// Liar is a node that sends a chosen function in place of its estimate.
type Liar struct {
	Node  int
	Sends problem.Element `json:"-"`
}

func readLiars(section field.Object, in Context) *Flaw {
	var liars []Liar
	for _, item := range liarsKey.In(section).Items() {
		liar := liarKey.Read(item)
		node := liarNodeKey.At(liar).Int(0, in.Nodes-1)
		if slices.ContainsFunc(liars, func(other Liar) bool { return other.Node == node }) {
			item.Failf("node %d is named twice; keep one", node)
		}
		liars = append(liars, Liar{node, in.Problem.ReadElement(sendsKey.In(liar))})
	}
	if liars == nil {
		return nil
	}
	report := func(m []float64) {
		for _, liar := range liars {
			lie := liar.Sends()
			copy(m[liar.Node*len(lie):], lie)
		}
	}
	relay := func(s Setup, channel int) Relay {
		if channel > 0 {
			return func(*Round) {}
		}
		told := s.Scratch(s.Nodes, s.Dim)
		return func(r *Round) {
			copy(told, r.Heard)
			report(told)
			r.Heard = told
		}
	}
	return &Flaw{
		Name: wording.Count(len(liars), "liar"), Breaks: Honest, Relay: relay, Report: report, Look: func(look *Look) { look.Liars = liars },
	}
}
