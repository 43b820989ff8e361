package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/learner"
	"hearsay/core/model/problem"
)

// MaxComparisons limits those that a file lists.
const MaxComparisons = 6

var (
	nameKey       = key.Text("name", "Name", "In the legend. Left out, it names the learner and the links.")
	comparisonKey = key.Object("", "Comparison", "What it leaves out is as in the scenario.",
		nameKey, learnerKey.Default(nil).None("The scenario's"), linksKey.Help("Left out, the scenario's."), gainsKey.Help("Left out, the scenario's, unless they are unsafe for this learner and these links."))
	comparisonsKey = key.List("comparisons", "Comparisons", "Other learners, links or gains, which run beside the scenario's own on the same data.", comparisonKey).
			Length(0, MaxComparisons).Default("[]")
)

// Comparison is a scenario that differs from another only in its learner, links and gains.
type Comparison struct {
	Name string
	*Scenario
}

func (s *Scenario) readComparisons(list field.Value) {
	bytes := s.Bytes()
	for i, item := range list.AtMost(MaxComparisons, "comparisons").Items() {
		o, other := comparisonKey.Read(item), s.variant()
		other.readMethod(o)
		if err := other.checkMethod(); err != nil {
			item.Failf("%v", err)
		}
		if gains := gainsKey.At(o); gains.Exists() {
			other.Phases[0].given, other.Phases[0].path = readGains(gains), fmt.Sprintf("comparisons.%d.", i)
			other.chooseGains(s)
			requireFinite(gains, other.Phases[0].Gains)
		} else {
			other.borrowGains(s)
		}
		if bytes += other.Bytes(); bytes > problem.MaxBytes {
			item.Failf("with this comparison the runs need %s", problem.PastLimit(bytes))
		}
		s.Comparisons = append(s.Comparisons, Comparison{cmp.Or(nameKey.Or(o, ""), s.nameFor(other)), other})
	}
}

// nameFor names a comparison so that a legend tells it from s, and from those listed before it.
func (s *Scenario) nameFor(other *Scenario) string {
	name, taken := other.MethodName(), append(s.ComparisonNames(), s.MethodName())
	if other.hasOwnGains() && slices.Contains(taken, name) {
		name += ", own gains"
	}
	return Unused(name, taken)
}

// Unused is name, with a number after it if it is taken.
func Unused(name string, taken []string) string {
	unused := name
	for n := 2; slices.Contains(taken, unused); n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	return unused
}

// hasOwnGains reports whether s is a comparison whose entry gives gains.
func (s *Scenario) hasOwnGains() bool { return s.Phases[0].path != "" }

// TakesGain reports whether s starts with the gain "a" or "b" of a file, and not with its default.
func (s *Scenario) TakesGain(name string) bool {
	given := s.Phases[0].given
	return name == aKey.Name() && given.a.exists || name == bKey.Name() && given.b.exists
}

// amplifyingComparisons warns of those whose own gains can amplify errors. One that repeats the
// scenario's gains is there to show what they do to another learner.
func (s *Scenario) amplifyingComparisons() (warnings []Warning) {
	for _, listed := range s.Comparisons {
		if warning := listed.Amplification(0); warning != nil && listed.hasOwnGains() && listed.Phases[0].Gains != s.Phases[0].Gains {
			warning.Text = fmt.Sprintf("In the comparison “%s”: %s", listed.Name, warning.Text)
			// An event's gains are the scenario's too, so they stay.
			warning.Cure.Changes = slices.DeleteFunc(warning.Cure.Changes, func(c Change) bool { return strings.HasPrefix(c.Path, "events") })
			warnings = append(warnings, *warning)
		}
	}
	return warnings
}

// WithLearner is s under a type of learner, with that learner's defaults and the same links.
func (s *Scenario) WithLearner(name string) (Comparison, error) {
	kind, err := learner.Named(name)
	if err != nil {
		return Comparison{}, err
	}
	other := s.variant()
	other.Learner, other.learnerHash = kind, uint64(kind.Rank)
	other.advise()
	if err := other.checkMethod(); err != nil {
		return Comparison{}, err
	}
	other.borrowGains(s)
	return Comparison{kind.Name(), other}, nil
}

// MethodName names the learner and the flaws of the links that it uses.
func (s *Scenario) MethodName() string {
	if flaws := s.Links.Names(); len(flaws) > 0 && s.Learner.Channels > 0 {
		return fmt.Sprintf("%s, %s", s.Learner.Name(), strings.Join(flaws, ", "))
	}
	return s.Learner.Name()
}

// variant is a copy of s whose method and gains may be changed.
func (s *Scenario) variant() *Scenario {
	other := *s
	other.Phases, other.Comparisons, other.Warnings, other.standing = slices.Clone(s.Phases), nil, nil, nil
	return &other
}

// chooseGains works out the gains of a variant of base, from those that its phases are given.
func (s *Scenario) chooseGains(base *Scenario) {
	if s.Links.LambdaMax() != nil || base.Links.LambdaMax() != nil {
		for i := range s.Phases {
			s.Phases[i].LambdaMax = s.lazyLambdaMax(s.Phases[i].Edges)
		}
		s.setCeilings()
	}
	s.followGains()
}

// borrowGains takes the gains that base gives. If they are safe there but not here, the default
// takes the place of b, and then of a too.
func (s *Scenario) borrowGains(base *Scenario) {
	for _, forget := range []func(*givenGains){
		func(*givenGains) {},
		func(given *givenGains) { given.b = givenSchedule{} },
		func(given *givenGains) { given.a = givenSchedule{} },
	} {
		for i := range s.Phases {
			forget(&s.Phases[i].given)
		}
		s.chooseGains(base)
		if first := s.PhaseAt(0); !s.amplifies(first, first.Gains, 0) || base.Amplification(0) != nil {
			return
		}
	}
}

// ComparisonNames are those of the comparisons that s lists.
func (s *Scenario) ComparisonNames() []string {
	names := []string{}
	for _, listed := range s.Comparisons {
		names = append(names, listed.Name)
	}
	return names
}

// MethodNames are what [Scenario.Under] takes.
func (s *Scenario) MethodNames() []string {
	return append(s.ComparisonNames(), learner.Types().Names()...)
}

// Under is the listed comparison that has the name, or else s itself if that is the type of its
// learner, or else s under that learner.
func (s *Scenario) Under(name string) (*Scenario, error) {
	if at := slices.IndexFunc(s.Comparisons, func(c Comparison) bool { return c.Name == name }); at >= 0 {
		return s.Comparisons[at].Scenario, nil
	}
	if name == s.Learner.Type {
		return s, nil
	}
	other, err := s.WithLearner(name)
	return other.Scenario, err
}
