package edit

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/tidwall/gjson"

	"hearsay/assets"
	"hearsay/core/model/scenario"
)

// caption is a scenario's title and description.
type caption struct{ title, description string }

var shippedCaptions = sync.OnceValue(func() (all []caption) {
	names, _ := fs.Glob(assets.Scenarios, "scenarios/*.json") // the files are in the program
	for _, name := range names {
		file, _ := assets.Scenarios.ReadFile(name)
		all = append(all, caption{gjson.GetBytes(file, "title").Str, gjson.GetBytes(file, "description").Str})
	}
	return all
})

// subjects are the settings that a caption speaks of, with the number of nodes.
var subjects = []string{"graph.type", "problem.type", "problem.inputs.type", "problem.sensors.type", "problem.operator.type"}

// deeds say what nodes do in each family of problems.
var deeds = map[string]string{
	"kernel":        "learning a function",
	"linear":        "estimating a vector",
	"operator":      "solving an inverse problem",
	"approximation": "solving Ah = b",
}

func plainTitle(s *scenario.Scenario) string {
	deed := cmp.Or(deeds[s.Family], "learning")
	if s.Graph.Nodes == 1 {
		return "One node " + deed
	}
	return fmt.Sprintf("%d nodes %s", s.Graph.Nodes, deed)
}

func (c caption) adapted() string { return "Adapted from the scenario “" + c.title + "”." }

// recaption replaces a shipped caption that the change has made false, and keeps the replacement
// true. Words that the user wrote are never touched.
func (c *change) recaption(before string, now *scenario.Scenario, o Operation) {
	was, old := caption{c.old.Title, c.old.Description}, newScenarioDocument(before)
	differs := func(subject string) bool { return old.get(parsePath(subject)).Str != c.get(parsePath(subject)).Str }
	if o.Op != "graph" && now.Graph.Nodes == c.old.Graph.Nodes && !slices.ContainsFunc(subjects, differs) {
		return
	}
	for _, shipped := range shippedCaptions() {
		if was.title == shipped.title || was == (caption{plainTitle(c.old), shipped.adapted()}) {
			now.Title = plainTitle(now)
			c.put(path{"title"}, quote(now.Title))
		}
		if was.description == shipped.description {
			now.Description = shipped.adapted()
			c.put(path{"description"}, quote(now.Description))
		}
	}
}
