package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/core/run/forecast"
	"hearsay/core/run/learn"
)

// Claim is a statement about a part's scenario that should be true whatever the seed.
type Claim struct {
	kind         string
	subject      string // what is measured, in words
	method       string // a type of learner or the name of a comparison; "" for the scenario's own
	step         int
	bits         float64 // a budget, which may end the run before step
	node, entry  int     // for "value": whose estimate, and where in it
	above, below float64

	condition string // for "verdict": an id, or "" for the whole theorem
	status    theory.Status
}

// kind is one "type" of claim. A number comes from a run or from the forecast.
type kind struct {
	subject    string
	keys       []string
	ofRun      func(Claim, *learn.Run) float64
	ofForecast func(forecast.Error) float64 // a square
}

var (
	numberKeys = []string{"step", "method", "above", "below"}
	runKeys    = slices.Concat(numberKeys, []string{"bits"})
)

var kinds = map[string]kind{
	"worst": {"worst error", runKeys, func(_ Claim, r *learn.Run) float64 { return r.Summary().Worst }, nil},
	"best": {"least error", runKeys, func(_ Claim, r *learn.Run) float64 {
		_, errors := r.Survey(nil)
		return slices.Min(errors)
	}, nil},
	"disagreement": {"disagreement", runKeys, func(_ Claim, r *learn.Run) float64 { return r.Summary().Disagreement }, nil},
	"value": {"estimate", slices.Concat(runKeys, []string{"node", "at"}),
		func(c Claim, r *learn.Run) float64 { return r.Result().Estimates[c.node][c.entry] }, nil},
	"sent": {"bits sent", numberKeys, func(_ Claim, r *learn.Run) float64 { return r.Sent().Bits }, nil},
	"links": {"number of links", numberKeys,
		func(_ Claim, r *learn.Run) float64 { return float64(len(r.Scenario().PhaseAt(r.Step()).Edges)) }, nil},

	"expected": {"expected error", numberKeys, nil, forecast.Error.MeanSquare},
	"bias":     {"bias", numberKeys, nil, func(e forecast.Error) float64 { return e.Bias }},
	"scatter":  {"scatter", numberKeys, nil, func(e forecast.Error) float64 { return e.Variance }},

	"diverges": {keys: []string{"step"}},
	"verdict":  {keys: []string{"condition", "status"}},
}

func readClaims(list field.Value, s *scenario.Scenario, until int) (claims []Claim) {
	for _, claim := range list.Items() {
		claims = append(claims, readClaim(claim, s, until))
	}
	return claims
}

func readClaim(v field.Value, s *scenario.Scenario, until int) Claim {
	name, k := field.Type(v, kinds)
	o := v.Object(append([]string{"type"}, k.keys...)...)
	c := Claim{kind: name, subject: k.subject, step: until, bits: math.Inf(1), above: math.Inf(-1), below: math.Inf(1)}
	if o.Has("method") {
		c.method = o.Get("method").Choice(s.MethodNames()...)
		if _, err := s.Under(c.method); err != nil {
			o.Get("method").Failf("%v", err)
		}
	}
	if o.Has("step") {
		c.step = o.Get("step").Int(0, s.Steps)
	}
	if o.Has("bits") {
		c.bits = o.Get("bits").Positive()
	}
	if o.Has("above") {
		c.above = o.Get("above").Number()
	}
	if o.Has("below") {
		if c.below = o.Get("below").Number(); c.below <= c.above {
			o.Get("below").Expected(`a number larger than "above"`)
		}
	}
	if slices.Contains(k.keys, "above") && !o.Has("above") && !o.Has("below") {
		v.Failf(`this claim says nothing; give it "above", "below" or both`)
	}
	switch traits := s.Problem.Traits(); name {
	case "worst", "best":
		if traits.Truth == nil && traits.HeldOut == nil {
			v.Failf("the scenario has no f₀ and no held-out rows, so its error is unknown")
		}
	case "value":
		c.node, c.entry = o.Get("node").Or("0").Int(0, s.Graph.Nodes-1), readEntry(o.Get("at"), traits.Space)
		c.subject += " of node " + s.Graph.Names[c.node]
		if o.Has("at") {
			c.subject += " at " + o.Get("at").Excerpt()
		}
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

// String words the claim, for a student as well as an author.
func (c Claim) String() string {
	switch {
	case c.kind == "diverges":
		return "The run diverges by step " + wording.Grouped(c.step)
	case c.kind == "verdict" && c.condition == "":
		return fmt.Sprintf("The verdict on the theorem is “%s”", c.status)
	case c.kind == "verdict":
		return fmt.Sprintf("The verdict on %s is “%s”", c.condition, c.status)
	}
	text := strings.ToUpper(c.subject[:1]) + c.subject[1:]
	if c.method != "" {
		text += " (" + c.method + ")"
	}
	switch {
	case math.IsInf(c.above, 0):
		text += " below " + figure(c.below)
	case math.IsInf(c.below, 0):
		text += " above " + figure(c.above)
	default:
		text += " between " + figure(c.above) + " and " + figure(c.below)
	}
	if math.IsInf(c.bits, 0) {
		return text + " at step " + wording.Grouped(c.step)
	}
	return text + " within " + figure(c.bits) + " bits and " + wording.Grouped(c.step) + " steps"
}

// figure writes a count in full, and any other number to four digits.
func figure(x float64) string {
	if x == math.Trunc(x) && 0 <= x && x < 1e12 {
		return wording.Grouped(int(x))
	}
	return wording.Figure(x)
}
