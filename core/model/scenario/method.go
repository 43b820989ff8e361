package scenario

import (
	"fmt"
	"slices"
	"strconv"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/learner"
	"hearsay/core/model/links"
	"hearsay/core/model/problem"
	"hearsay/core/model/state"
)

var (
	learnerKey = key.OneOf("learner", "Learner", "How the nodes use their observations and each other.", learner.Types()).Default(`{"type": "` + learner.Usual + `"}`)
	linksKey   = key.Object("links", "Links", "The ways in which links fall short of ideal ones.", links.Keys())
)

// method is how a scenario's nodes learn and talk.
type method struct {
	Learner *learner.Learner
	Links   *links.Model

	advice                 gain.Advice
	learnerHash, linksHash uint64
}

// readMethod reads "learner" and "links" from o. One that is absent stays as s has it.
func (s *Scenario) readMethod(o field.Object) {
	if v := learnerKey.At(o); v.Exists() || s.Learner == nil {
		s.Learner, s.learnerHash = learner.Read(v), hash(v)
	}
	if v := linksKey.At(o); v.Exists() || s.Links == nil {
		s.Links, s.linksHash = links.Read(linksKey.Read(v), s.Graph.Directed, links.Context{Nodes: s.Graph.Nodes, Problem: s.Problem}), hash(v)
	}
	s.advise()
}

func (s *Scenario) advise() {
	s.advice = gain.Usual
	if s.Learner.Channels == 0 {
		s.advice.B = 0
	} else {
		s.Links.Advise(&s.advice)
	}
	if s.Learner.Gains != nil {
		s.Learner.Gains(&s.advice, s.Graph)
	}
}

// checkMethod says why the learner cannot work in this scenario, or is nil.
func (s *Scenario) checkMethod() error {
	if err := s.Links.Meet(s.Learner.Type, s.Learner.Needs); err != nil {
		return err
	}
	for i := 0; i < len(s.Phases) && s.Learner.Suits != nil; i++ {
		phase := &s.Phases[i]
		if i > 0 && slices.Equal(phase.Edges, s.Phases[i-1].Edges) {
			continue
		}
		if err := s.Learner.Suits(s.Problem, s.Graph.Nodes, phase.Edges); err != nil && i == 0 {
			return fmt.Errorf("%q cannot work here: %w", s.Learner.Type, err)
		} else if err != nil {
			return fmt.Errorf("%q cannot work after the event at step %d: %w", s.Learner.Type, phase.Step, err)
		}
	}
	if bytes := s.Bytes(); bytes > problem.MaxBytes {
		return fmt.Errorf("with this learner and these links the run needs %s; use fewer nodes, a smaller problem or a shorter delay", problem.PastLimit(bytes))
	}
	return nil
}

// methodPlace is where a refusal of the method points.
func (s *Scenario) methodPlace(top field.Object) field.Value {
	if learnerKey.Given(top) {
		return learnerKey.At(top)
	}
	return linksKey.At(top)
}

// idleFlaws warns of keys in "links" that the learner has no use for.
func (s *Scenario) idleFlaws() (warnings []Warning) {
	var idle []string
	for i, flaw := range s.Links.Flaws {
		if s.Learner.Channels == 0 && (flaw.Report == nil || !s.Learner.Reports) {
			idle = append(idle, strconv.Quote(s.Links.Keys[i]))
		}
	}
	if idle == nil {
		return nil
	}
	return []Warning{warningf(`The learner %q sends nothing over the graph, so %s in "links" can have no effect on it.`, s.Learner.Type, wording.List(idle))}
}

// Open starts the learner and the links of one run, and finds room for the running average if there is one.
func (s *Scenario) Open(seed int64, memory *state.Store) (update learner.Update, net *links.Links, average []float64) {
	setup := links.Setup{Nodes: s.Graph.Nodes, Dim: s.Problem.Traits().Dim, Seed: seed, Store: memory}
	if s.Learner.Average {
		average = memory.Keep(setup.Nodes, setup.Dim)
	}
	return s.Learner.Open(learner.Setup{Setup: setup, Problem: s.Problem}), s.Links.Open(setup, s.Learner.Channels), average
}

// Bytes is the size of the state of one run.
func (s *Scenario) Bytes() float64 {
	memory := state.Store{Measuring: true}
	s.Open(s.Seed, &memory)
	return 8 * (s.Problem.Traits().RunValues(s.Graph.Nodes) + memory.Values)
}

// beyondThePapers names a learner, flaw or f₀ that the theorems say nothing of, or is "".
func (s *Scenario) beyondThePapers() string {
	if !s.Learner.Theorem {
		return fmt.Sprintf("the learner “%s”", s.Learner.Title)
	}
	for _, flaw := range s.Links.Flaws {
		if flaw.Failure == 0 && len(s.PhaseAt(MaxSteps).Edges) > 0 {
			return fmt.Sprintf("these links (%s)", flaw.Name)
		}
	}
	return s.UnsteadyTruth(MaxSteps)
}
