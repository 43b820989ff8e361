package links

import (
	"fmt"
	"strconv"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
)

// Model is a "links" section that has been read. It never changes.
type Model struct {
	Directed bool
	Flaws    []*Flaw  // by stage
	Keys     []string // of each flaw
}

// Read reads a section that has [Keys].
func Read(section field.Object, directed bool, in Context) *Model {
	m := &Model{Directed: directed}
	for _, kind := range kinds {
		if flaw := kind.Read(section, in); flaw != nil {
			m.Flaws, m.Keys = append(m.Flaws, flaw), append(m.Keys, kind.Key.Name())
		}
	}
	for i, flaw := range m.Flaws {
		if err := m.Meet(m.Keys[i], flaw.Needs); err != nil {
			section.Get(m.Keys[i]).Failf("%v", err)
		}
	}
	return m
}

// Meet says why the links cannot meet the need of a learner or key, or is nil if they can.
func (m *Model) Meet(who string, need Need) error {
	refuse := func(what string) error {
		return fmt.Errorf("%q cannot go with %s, because %s", who, what, need.Because)
	}
	if m.Directed && need.Virtues&Mutual != 0 {
		return refuse("a directed graph")
	}
	for i, flaw := range m.Flaws {
		if flaw.Breaks&need.Virtues != 0 {
			return refuse(strconv.Quote(m.Keys[i]) + ` in "links"`)
		}
	}
	return nil
}

// Names are those of the flaws.
func (m *Model) Names() []string {
	return seq.Map(m.Flaws, func(flaw *Flaw) string { return flaw.Name })
}

// Advise narrows a learner's advice to the gains that are also safe on these links.
func (m *Model) Advise(advice *gain.Advice) {
	for _, flaw := range m.Flaws {
		if flaw.Advise != nil {
			flaw.Advise(advice)
		}
	}
}

// LambdaMax is what stands in for λmax on these links, or nil if nothing does.
func (m *Model) LambdaMax() func([]network.Edge) float64 {
	for _, flaw := range m.Flaws {
		if flaw.LambdaMax != nil {
			return flaw.LambdaMax
		}
	}
	return nil
}

// Look is what a picture should show of these links.
func (m *Model) Look() (look Look) {
	for _, flaw := range m.Flaws {
		if look.Failure += flaw.Failure; flaw.Look != nil {
			flaw.Look(&look)
		}
	}
	return look
}

// Failure is the chance that a link is down at a step, apart from all other flaws.
func (m *Model) Failure() float64 { return m.Look().Failure }
