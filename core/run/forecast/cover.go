package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/wording"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// The limits on size. A forecast's time grows with the cube of nodes × directions.
const (
	MaxSize       = 800
	MaxDirections = 256
	maxGridValues = 1 << 24 // directions × points of the grid
)

// Refusal is the sentence that says why a scenario has no forecast.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refusef(format string, args ...any) Refusal {
	return Refusal("There is no forecast: " + fmt.Sprintf(format, args...) + ".")
}

// modelled names the fields of a scenario's parts that the recursion takes into account, or that
// have no bearing on the error. Any other field that departs from a plain scenario refuses the
// forecast, so a new setting can never be ignored by mistake.
var modelled = map[string]string{
	"Scenario": "Title Description Family Task Seed Steps Graph Problem Phases Warnings Comparisons Learner Links",
	"Edge":     "I J Weight",
	"Phase":    "Step Label Gains Noise Edges Silent LambdaMax",
	"Law":      "Shape Sigma Bias Degrees Dependence",
	"Traits":   "Dim Initial Space Truth Coordinates Remainder HeldOut Bound Gain Accuracy Bytes Support HasRows",
}

// unmodelled words the other fields.
var unmodelled = map[string]string{
	"Blurred":  "a kernel that is too narrow to hold in memory",
	"OneWay":   "directed graphs",
	"Recorded": "recorded data, whose distribution is unknown",
}

// plainProblems are the simplest of each family that is covered.
var plainProblems = map[string]string{
	"kernel": `{"type": "kernel", "domain": [0, 1], "grid": 2, "kernel": {"type": "polynomial"}, "truth": "x"}`,
	"linear": `{"type": "linear", "truth": [1]}`,
}

// checkFields refuses the first field of a struct that is not modelled, and is neither unset nor as in plain.
func checkFields[Part any](part, plain *Part) error {
	kind := reflect.TypeFor[Part]()
	known := strings.Fields(modelled[kind.Name()])
	for _, field := range reflect.VisibleFields(kind) {
		if !field.IsExported() || slices.Contains(known, field.Name) {
			continue
		}
		value, usual := reflect.ValueOf(part).Elem().FieldByIndex(field.Index), reflect.ValueOf(plain).Elem().FieldByIndex(field.Index)
		if !value.IsZero() && !reflect.DeepEqual(value.Interface(), usual.Interface()) {
			return refusef("it does not cover %s", cmp.Or(unmodelled[field.Name], "the setting "+strconv.Quote(strings.ToLower(field.Name))))
		}
	}
	return nil
}

// phasesOf lists those that govern an update of s, or else the first.
func phasesOf(s *scenario.Scenario) (phases []*scenario.Phase) {
	for k := 0; k < max(s.Steps, 1); k = s.NextEvent(k) {
		phases = append(phases, s.PhaseAt(k))
	}
	return phases
}

// checkSettings refuses what is plain from the file alone.
func checkSettings(s *scenario.Scenario) error {
	if flaws := s.Links.Names(); len(flaws) > 0 && s.Learner.Channels > 0 {
		return refusef("it covers ideal links, and not these: %s", strings.Join(flaws, ", "))
	}
	if s.Learner.Average {
		return refusef("it does not cover a running average of the estimates")
	}
	if unsteady := s.UnsteadyTruth(s.Steps); unsteady != "" {
		return refusef("it does not cover %s", unsteady)
	}
	plain, err := scenario.Read([]byte(`{"graph": {"type": "path", "nodes": 2}, "problem": ` + plainProblems[s.Family] + `}`))
	if err != nil {
		return err
	}
	usual := plain.PhaseAt(0)
	if err := cmp.Or(checkFields(s, plain), checkFields(s.Problem.Traits(), plain.Problem.Traits())); err != nil {
		return err
	}
	phases := phasesOf(s)
	for i, phase := range phases {
		if err := checkFields(phase, usual); err != nil {
			return err
		}
		if len(phase.Edges) > 0 { // the edges of a graph are of one kind
			if err := checkFields(&phase.Edges[0], &usual.Edges[0]); err != nil {
				return err
			}
		}
		if i > 0 && phase.Noise == phases[i-1].Noise && slices.Equal(phase.Silent, phases[i-1].Silent) {
			continue
		}
		for node, law := range phase.Noise.Laws {
			if err := checkFields(&law, &usual.Noise.Laws[0]); err != nil {
				return err
			}
			if !phase.Silent[node] && math.IsInf(law.Variance(), 1) {
				return refusef("noise with %g degrees of freedom has no finite variance", law.Degrees)
			}
		}
	}
	return nil
}

// momentsOf asks the problem for its moments, within the limits on size.
func momentsOf(s *scenario.Scenario) (*problem.Moments, error) {
	family, ok := s.Problem.(problem.Forecastable)
	if !ok {
		return nil, refusef("it covers kernel and linear problems, and this one is of type %q", s.Family)
	}
	nodes := s.Graph.Nodes
	if nodes > MaxSize {
		return nil, refusef("%s nodes are past its limit of %d nodes × directions", wording.Grouped(nodes), MaxSize)
	}
	if err := checkSettings(s); err != nil {
		return nil, err
	}
	most, limit := MaxSize/nodes, fmt.Sprintf("%d nodes × directions", MaxSize)
	if most > MaxDirections {
		most, limit = MaxDirections, fmt.Sprintf("%d directions", MaxDirections)
	}
	if points := s.Problem.Traits().Space.Size(); most > maxGridValues/points {
		most, limit = maxGridValues/points, wording.Grouped(maxGridValues)+" grid points × directions"
	}
	moments, err := family.Moments(reach(s), most)
	switch {
	case errors.Is(err, problem.ErrTooManyDirections):
		return nil, refusef("with %s learning in more than %s, this run is past its limit of %s", wording.Count(nodes, "node"), wording.Count(most, "direction"), limit)
	case err != nil:
		return nil, refusef("%v", err)
	}
	return moments, nil
}

// reach is a little more than the sum of a(k) over the run.
func reach(s *scenario.Scenario) (sum float64) {
	for k := 0; k < s.Steps; {
		next := min(k+1+k/50, s.NextEvent(k), s.Steps)
		sum, k = sum+float64(next-k)*s.PhaseAt(k).Gains.A.At(k), next
	}
	return sum
}
