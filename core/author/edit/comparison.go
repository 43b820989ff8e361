package edit

import (
	"cmp"
	"fmt"
	"slices"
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
	name := c.old.MethodName()
	for n := 2; slices.Contains(listed, name); n++ {
		name = fmt.Sprintf("%s (%d)", c.old.MethodName(), n)
	}
	section := func(key string) string { return cmp.Or(c.Get(path{key}).Raw, "{}") }
	c.tell("“%s” is now a comparison. Change the learner, links or gains in Settings to see the difference.", name)
	c.keep(path{"comparisons"}.To(len(listed)),
		fmt.Sprintf(`{"name": %s, "learner": %s, "links": %s, "gains": %s}`, jsonc.Quote(name), section("learner"), section("links"), section("gains")))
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
