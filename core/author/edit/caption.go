package edit

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"hearsay/assets"
	"hearsay/core/base/jsonc"
	"hearsay/core/model/scenario"
)

// shippedWords are the titles and descriptions of the shipped scenarios.
var shippedWords = sync.OnceValue(func() (all []string) {
	names, _ := fs.Glob(assets.Scenarios, "scenarios/*.json") // the files are in the program
	for _, name := range names {
		file, _ := assets.Scenarios.ReadFile(name)
		all = append(all, texts(gjson.GetBytes(file, "[title,description]"))...)
	}
	return all
})

func plainTitle(s *scenario.Scenario) string {
	if s.Graph.Nodes == 1 {
		return "One node " + s.Task
	}
	return fmt.Sprintf("%d nodes %s", s.Graph.Nodes, s.Task)
}

// recaption keeps a shipped caption true. The description, which tells how the run turns out, is
// put in the past by any change to the run. The title outlasts tuning. Words that the user wrote
// are never touched.
func (c *change) recaption(now *scenario.Scenario, operations []Operation) {
	const harmless = "title description problem.labels steps seed moveNode link toggleLink toggleSensor keepMethod"
	const tuning = harmless + " gains noise.sigma problem.kernel learner"
	goesBeyond := func(names string) bool {
		return slices.ContainsFunc(operations, func(o Operation) bool {
			return !o.FromNow && !slices.ContainsFunc(strings.Fields(names), jsonc.ParsePath(cmp.Or(o.Path, o.Op)).Within)
		})
	}
	if goesBeyond(harmless) && slices.Contains(shippedWords(), now.Description) {
		now.Description = "Originally: " + now.Description
		c.Put(path{"description"}, jsonc.Quote(now.Description))
	}
	if goesBeyond(tuning) && (slices.Contains(shippedWords(), now.Title) || now.Title == plainTitle(c.old)) {
		now.Title = plainTitle(now)
		c.Put(path{"title"}, jsonc.Quote(now.Title))
	}
}
