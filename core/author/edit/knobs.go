package edit

import (
	"cmp"
	"fmt"
	"slices"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
)

// Knob is a control that stays in sight.
type Knob struct {
	Control Control `json:"control"`
	Symbol  string  `json:"symbol,omitempty"`
}

// usualKnobs is how many a scenario gets that names none.
const usualKnobs = 6

// A candidate is a setting with its name in plain words, and its claim to be a knob.
type candidate struct {
	path, title, symbol string
	rank                int // the lowest are taken first
	suits               func(b *builder, p path) bool
}

// candidates are in the order shown. What a file goes out of its way to give is its subject, and
// so takes the place of the network's shape and size.
var candidates = []candidate{
	{"graph.nodes", "Nodes", "N", 2, canGrow},
	{"graph", "Network", "", 3, hasNeighbours},
	{"links.failure", "Links that are down", "p", 1, isInFile},
	{"links.period", "Steps between rounds", "τ", 1, isInFile},
	{"links.delay", "Delay", "d", 1, isInFile},
	{"links.noise", "Noise on a link", "", 1, isInFile},
	{"links.compress.keep", "Numbers in a message", "", 1, isInFile},
	{"links.compress.bits", "Bits in a number", "", 1, isInFile},
	{"problem.inputs.sigma", "Stride of the walk", "", 1, isInFile},
	{"problem.inputs.period", "Steps in a sweep", "", 1, isInFile},
	{"problem.inputs.stay", "Chance to stay", "", 1, isInFile},
	{"problem.inputs.radius", "Reach of a sensor", "", 1, isInFile},
	{"problem.sensors.availability", "Chance of a reading", "", 1, isInFile},
	{"problem.sensors.correlation", "Likeness to the last step", "ρ", 1, isInFile},
	{"problem.operator.probability", "Share that is seen", "p", 1, isInFile},
	{"problem.b.growth", "Growth of the blocks", "", 1, isInFile},
	{"problem.filter.window", "Steps that reuse a value", "M", 1, isInFile},
	{"problem.filter.degrees", "Lightness of the tails", "ν", 1, isInFile},
	{"problem.kernel.width", "Smoothness", "ℓ", 4, always},
	{"noise.sigma", "Noise", "σ", 0, always},
	{"gains.a.scale", "Trust in data", "a", 0, always},
	{"gains.b.scale", "Trust in neighbours", "b", 0, hasNeighbours},
	{"gains.a.power", "How fast trust in data fades", "", 5, always},
	{"gains.a.offset", "Steps before it fades", "", 6, always},
	{"learner", "Learner", "", 0, hasNeighbours},
	{"learner.period", "Steps between rounds", "τ", 1, isInFile},
}

func always(*builder, path) bool { return true }

func isInFile(b *builder, p path) bool { return b.file.Get(p).Exists() }

func hasNeighbours(b *builder, _ path) bool { return b.old.Graph.Nodes > 1 }

// canGrow tells whether more nodes would mean more of the same, and not copies or nodes without data.
func canGrow(b *builder, _ path) bool {
	return b.Get(graphPath.To("type")).Exists() && !b.old.NodesAreFixed
}

// Knobs are the controls of the settings that matter most: those at some paths, or else those that
// the scenario names, or else the usual ones. A setting that the scenario lacks just now is left out.
func Knobs(state State, paths []string) ([]Knob, error) {
	if len(paths) > scenario.MaxKnobs {
		return nil, fmt.Errorf("knobs: found %d, past the limit of %d", len(paths), scenario.MaxKnobs)
	}
	state.Text = abridged(state.Text)
	b, named := newBuilder(state, Focus{}), state.Scenario.Knobs
	if len(paths) > 0 {
		named = nil
	} else if named == nil {
		named = b.usualKnobs()
	}
	for _, written := range paths {
		knob, err := scenario.NewKnob(written)
		if err != nil {
			return nil, fmt.Errorf("knobs: %w", err)
		}
		if !slices.Contains(named, knob) {
			named = append(named, knob)
		}
	}
	knobs := []Knob{}
	for _, name := range named {
		if knob, exists := b.knob(name); exists {
			knobs = append(knobs, knob)
		}
	}
	return knobs, nil
}

func (b *builder) usualKnobs() (named []scenario.Knob) {
	suited := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool {
		if !c.suits(b, jsonc.ParsePath(c.path)) {
			return true
		}
		knob, exists := b.knob(scenario.Knob{Path: c.path})
		return !exists || knob.Control.Slider == nil && c.symbol != "" || knob.Control.Kind == "numbers"
	})
	best := slices.SortedStableFunc(slices.Values(suited), func(p, q candidate) int { return p.rank - q.rank })
	for _, c := range suited {
		if slices.IndexFunc(best, func(other candidate) bool { return other.path == c.path }) < usualKnobs {
			named = append(named, scenario.Knob{Path: c.path})
		}
	}
	return named
}

// knob is the control at a path, without those that depend on it.
func (b *builder) knob(name scenario.Knob) (_ Knob, exists bool) {
	p := jsonc.ParsePath(name.Path)
	for depth := 1; depth <= len(p); depth++ {
		r, _ := b.ruleAt(p[:depth])
		isLacking := !b.Get(p[:depth]).Exists() && (jsonc.IsPosition(p[depth-1]) || depth < len(p) && r["x-none"].Exists())
		if r == nil || isLacking || !b.isShown(p[:depth], r, b.Get(p[:depth-1])) {
			return Knob{}, false
		}
	}
	r, _ := b.ruleAt(p)
	knob := Knob{Control: b.control(p, r, b.Get(p))}
	c := &knob.Control
	if len(c.Children) == 1 && c.Children[0].Path == c.Path { // the value says more than the choice of its form
		*c = c.Children[0]
		c.Title = r.title()
	}
	if at := slices.IndexFunc(candidates, func(other candidate) bool { return other.path == c.Path }); at >= 0 {
		c.Title, knob.Symbol = candidates[at].title, candidates[at].symbol
	}
	if p.Within("gains") && p.Last() == "scale" {
		c.Help = fmt.Sprintf("The scale in %s(k) = scale / (k + offset)^power.", p[1])
		if !b.isGiven(p, *c) { // a default has more digits than a glance needs
			c.Text = wording.Exact(wording.Round(b.Get(p).Num, 3))
		}
	}
	c.Title, c.Children = cmp.Or(name.Label, c.Title), nil
	return knob, !slices.Contains([]string{"group", "list", "summary"}, c.Kind)
}
