package scenario

import (
	"slices"
	"sort"

	"hearsay/core/base/seq"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Phase is what holds from one event to the next.
type Phase struct {
	Step      int // the first update that it governs is from Step to Step + 1
	Label     string
	Gains     gain.Pair
	Noise     *stream.NoiseModel
	Truth     problem.Truth // nil while f₀ is the problem's own, and fixed
	Edges     []network.Edge
	Silent    []bool         // per node: its sensor is off
	LambdaMax func() float64 // of the Laplacian of Edges; computed once, when first asked

	noiseHash uint64
	truthHash uint64  // of the last event's truth so far; 0 if there is none
	ceiling   float64 // the largest λmax of this phase and those before it
	given     givenGains
	path      string // of its event in the file, such as "events.2."; "" for the first phase
}

// PhaseAt is the phase that governs the update from step k.
func (s *Scenario) PhaseAt(k int) *Phase { return &s.Phases[max(s.phasesBegun(k)-1, 0)] }

// NextEvent is the step of the first event after k, or more than MaxSteps if there is none.
func (s *Scenario) NextEvent(k int) int {
	if next := s.phasesBegun(k); next < len(s.Phases) {
		return s.Phases[next].Step
	}
	return MaxSteps + 1
}

// Mark is an event on the timeline.
type Mark struct {
	Step  int    `json:"step"`
	Label string `json:"label"`
}

// Marks are the events as a timeline shows them.
func (s *Scenario) Marks() []Mark {
	return seq.Map(s.Phases[1:], func(phase Phase) Mark { return Mark{phase.Step, phase.Label} })
}

func (s *Scenario) phasesBegun(k int) int {
	return sort.Search(len(s.Phases), func(i int) bool { return s.Phases[i].Step > k })
}

// SameExperiment reports whether s and other have one graph, problem, first f₀, learner, links and seed,
// so that they can differ only in gains, noise, events, length and wording.
func (s *Scenario) SameExperiment(other *Scenario) bool {
	return s.problemHash == other.problemHash && s.Seed == other.Seed && s.learnerHash == other.learnerHash && s.linksHash == other.linksHash &&
		s.PhaseAt(0).truthHash == other.PhaseAt(0).truthHash && s.Graph.Nodes == other.Graph.Nodes && slices.Equal(s.Graph.Edges, other.Graph.Edges) &&
		slices.EqualFunc(s.Problem.Traits().Support, other.Problem.Traits().Support, slices.Equal)
}

// AgreesUntil is the last step at which two scenarios of the same experiment have one run.
func (s *Scenario) AgreesUntil(other *Scenario) int {
	k := 0
	for ; k <= MaxSteps; k = min(s.NextEvent(k), other.NextEvent(k)) {
		p, q := s.PhaseAt(k), other.PhaseAt(k)
		if p.truthHash != q.truthHash {
			return k - 1 // the estimates of step k are the same, but not their errors
		}
		if p.Gains != q.Gains || p.noiseHash != q.noiseHash || !slices.Equal(p.Edges, q.Edges) || !slices.Equal(p.Silent, q.Silent) {
			break
		}
	}
	return k
}

// Check says whether the theorems cover s.
func (s *Scenario) Check() theory.Report {
	setting := s.setting()
	if claims := setting.Claims; claims.Spectrum != nil {
		claims.Excitation.Spectrum = claims.Spectrum()
	}
	return theory.Check(setting)
}

// Verdicts is Check for those who need no spectrum, which can cost more than a short run.
func (s *Scenario) Verdicts() theory.Report { return theory.Check(s.setting()) }

func (s *Scenario) setting() theory.Setting {
	last := s.PhaseAt(MaxSteps)
	setting := theory.Setting{
		Nodes: s.Graph.Nodes, Edges: s.PhaseAt(0).Edges, FinalEdges: last.Edges,
		LinkFailure: s.Links.Failure(), Beyond: s.beyondThePapers(), Recorded: s.Problem.Traits().Recorded, Claims: s.Problem.Claims(last.Noise, last.Silent),
	}
	for k := 0; k <= MaxSteps; k = s.NextEvent(k) {
		phase := s.PhaseAt(k)
		setting.Gains, setting.Noise = append(setting.Gains, phase.Gains), append(setting.Noise, phase.Noise)
		setting.Silent = append(setting.Silent, phase.Silent)
	}
	return setting
}
