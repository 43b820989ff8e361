package lesson

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

// Claim is a statement about a part's scenario that should be true whatever the seed.
type Claim struct {
	measure      string
	method       string // a type of learner, or the name of a comparison that the scenario lists
	step         int
	node, entry  int // for "value": whose estimate, and where in it
	above, below float64

	condition string // for "verdict": an id, or "" for the whole theorem
	status    theory.Status
}

// measures maps each "type" of claim to its keys.
var measures = map[string][]string{
	"worst":        {"step", "method", "above", "below"},
	"best":         {"step", "method", "above", "below"},
	"disagreement": {"step", "method", "above", "below"},
	"value":        {"step", "method", "above", "below", "node", "at"},
	"diverges":     {"step"},
	"verdict":      {"condition", "status"},
}

func readClaim(v field.Value, s *scenario.Scenario, until int) Claim {
	measure, keys := field.Type(v, measures)
	o := v.Object(append([]string{"type"}, keys...)...)
	c := Claim{measure: measure, step: until, above: math.Inf(-1), below: math.Inf(1)}
	if c.method = s.Learner.Type; o.Has("method") {
		c.method = o.Get("method").Choice(s.MethodNames()...)
		if _, err := s.Under(c.method); err != nil {
			o.Get("method").Failf("%v", err)
		}
	}
	if o.Has("step") {
		c.step = o.Get("step").Int(0, s.Steps)
	}
	if o.Has("above") {
		c.above = o.Get("above").Number()
	}
	if o.Has("below") {
		if c.below = o.Get("below").Number(); c.below <= c.above {
			o.Get("below").Expected(`a number larger than "above"`)
		}
	}
	if slices.Contains(keys, "above") && !o.Has("above") && !o.Has("below") {
		v.Failf(`this claim says nothing; give it "above", "below" or both`)
	}
	switch traits := s.Problem.Traits(); measure {
	case "worst", "best":
		if traits.Truth == nil && traits.HeldOut == nil {
			v.Failf("the scenario has no f₀ and no held-out rows, so its error is unknown")
		}
	case "value":
		c.node, c.entry = o.Get("node").Or("0").Int(0, s.Graph.Nodes-1), readEntry(o.Get("at"), traits.Space)
	case "verdict":
		c.condition = o.Get("condition").Or(`""`).Text()
		c.status = theory.Status(o.Get("status").Choice(string(theory.Holds), string(theory.Fails), string(theory.Unknown)))
	}
	return c
}

// readEntry finds a component of a vector, or the grid point nearest to x or to [x, y].
func readEntry(at field.Value, space geometry.Space) int {
	nearest := func(v field.Value, grid []float64) int {
		lo, hi := grid[0], grid[len(grid)-1]
		return int(math.Round((v.Between(lo, hi) - lo) / (hi - lo) * float64(len(grid)-1)))
	}
	switch space.Shape {
	case geometry.Line:
		return nearest(at, space.X)
	case geometry.Vector:
		return at.Or("0").Int(0, space.Size()-1)
	}
	at.Numbers(2)
	entry := 0
	for axis, coordinate := range at.Items() {
		if axis == 0 {
			entry = nearest(coordinate, space.X)
		} else {
			entry += len(space.X) * nearest(coordinate, space.Y)
		}
	}
	return entry
}

// Finding is what became of one claim over all the seeds.
type Finding struct {
	True bool
	Text string // the claim and what was found
}

// Verify checks the part's claims with the scenario's own seed and those that follow it.
func (p Part) Verify(seeds int) ([]Finding, error) {
	s, err := scenario.Read([]byte(p.Scenario))
	if err != nil {
		return nil, err
	}
	t := trial{scenario: s, seeds: seeds, runs: map[string][]*learn.Run{}}
	findings := make([]Finding, len(p.Claims))
	for i, c := range p.Claims {
		findings[i] = t.verify(c)
	}
	return findings, nil
}

// trial keeps its runs, by method and seed, so that claims about later steps carry on from them.
type trial struct {
	scenario *scenario.Scenario
	seeds    int
	runs     map[string][]*learn.Run
}

func (t trial) verify(c Claim) Finding {
	if c.measure == "verdict" {
		return t.verdict(c)
	}
	if runs := t.runs[c.method]; runs == nil || runs[0].Step() > c.step {
		t.runs[c.method] = nil
		s, _ := t.scenario.Under(c.method) // readClaim has tried it
		for i := range int64(t.seeds) {
			seed := t.scenario.Seed + i
			t.runs[c.method] = append(t.runs[c.method], learn.New(s, learn.Options{Seed: &seed}))
		}
	}
	var values []float64
	for _, run := range t.runs[c.method] {
		if err := run.AdvanceTo(c.step); err == nil {
			values = append(values, c.read(run))
		}
	}
	diverged := fmt.Sprintf("%d of %d runs diverged", t.seeds-len(values), t.seeds)
	if c.measure == "diverges" {
		return Finding{len(values) == 0, fmt.Sprintf("diverges by step %d: %s", c.step, diverged)}
	}
	if len(values) < t.seeds {
		return Finding{false, c.String() + ": " + diverged}
	}
	lo, hi := slices.Min(values), slices.Max(values)
	return Finding{c.above < lo && hi < c.below, fmt.Sprintf("%s: found %s to %s", c, wording.Figure(lo), wording.Figure(hi))}
}

func (t trial) verdict(c Claim) Finding {
	report := t.scenario.Check()
	name, found := "the theorem", report.Verdict
	if c.condition != "" {
		name, found = c.condition, report.Condition(c.condition).Status
	}
	if found == "" {
		found = "no such condition"
	}
	return Finding{found == c.status, fmt.Sprintf("verdict on %s is %q: found %s", name, c.status, found)}
}

func (c Claim) read(run *learn.Run) float64 {
	if c.measure == "value" {
		return run.Result().Estimates[c.node][c.entry]
	}
	point, nodeErrors := run.Survey(nil)
	switch c.measure {
	case "worst":
		return point.Worst
	case "best":
		return slices.Min(nodeErrors)
	}
	return point.Disagreement
}

// String words a claim about a number.
func (c Claim) String() string {
	text := fmt.Sprintf("%s (%s) at step %d", c.measure, c.method, c.step)
	if !math.IsInf(c.above, 0) {
		text += ", above " + wording.Figure(c.above)
	}
	if !math.IsInf(c.below, 0) {
		text += ", below " + wording.Figure(c.below)
	}
	return text
}
