package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/jsonc"
	"hearsay/core/model/scenario"
)

// keepMethod lists the scenario's learner, links and gains as a comparison, which stays as it is
// when they change.
func (c *change) keepMethod() {
	listed := c.old.ComparisonNames()
	if len(listed) == scenario.MaxComparisons {
		refuse("a scenario may list %d comparisons; remove one first", scenario.MaxComparisons)
	}
	name := scenario.Unused(c.old.MethodName(), listed)
	section := func(key string) string { return cmp.Or(c.Get(path{key}).Raw, "{}") }
	c.tell("“%s” is now a comparison. Change the learner, links or gains in Settings to see the difference.", name)
	c.keep(comparisonsPath.To(len(listed)),
		fmt.Sprintf(`{"name": %s, "learner": %s, "links": %s, "gains": %s}`, jsonc.Quote(name), section("learner"), section("links"), section("gains")))
}

// comparisonAt is the number of the comparison whose path is p, if it is one's.
func comparisonAt(p path) (index int, ok bool) {
	if len(p) != 2 || !p.Within("comparisons") {
		return 0, false
	}
	index, err := strconv.Atoi(p[1])
	return index, err == nil
}

// inherit writes out the learner, links or gains that a comparison has from the scenario, so that a
// change of one key leaves the others as they were.
func (c *change) inherit(section path) {
	index, _ := comparisonAt(section[:2])
	own := c.Get(section[2:])
	if !c.Get(section[:2]).IsObject() || c.Get(section).Exists() || !own.IsObject() {
		return
	}
	c.Put(section, own.Raw)
	for _, name := range []string{"a", "b"} {
		if section.Last() == "gains" && index < len(c.old.Comparisons) && !c.old.Comparisons[index].TakesGain(name) {
			c.Remove(section.To(name)) // it was unsafe there
		}
	}
}

// showComparisons writes the links and gains with which each comparison starts.
func (c *change) showComparisons() {
	for i, listed := range c.old.Comparisons[:min(len(c.old.Comparisons), c.Len(comparisonsPath))] {
		c.inherit(comparisonsPath.To(i, "links"))
		c.Put(comparisonsPath.To(i, "gains"), writeGains(listed.Phases[0].Gains))
	}
}

// dropFromComparisons removes the setting at p within every comparison, and says so.
func (c *change) dropFromComparisons(p path) {
	for i := range c.Len(comparisonsPath) {
		if at := slices.Concat(comparisonsPath.To(i), p); c.Len(at) > 0 {
			c.Remove(at)
			c.tell("The comparisons no longer have %s of their own.", p.Last())
		}
	}
}

// sumUpMethod gives the links and the comparisons the names that the legends have.
func (b *builder) sumUpMethod() {
	for _, section := range b.sections {
		switch section.ID {
		case "links":
			section.Gist = cmp.Or(strings.Join(b.old.Links.Names(), ", "), "ideal")
		case "comparisons":
			section.Gist = cmp.Or(strings.Join(b.old.ComparisonNames(), "; "), "none")
		}
	}
}
