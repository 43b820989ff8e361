package edit

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// Unmatched refuses a graph that lacks some of the nodes whose recorded data goes by name. With
// the Option "order", the operation hands their data to the graph's other nodes, in order. With
// "names", it also refuses where the nodes have no names.
type Unmatched struct{ Names []string }

func (u *Unmatched) Error() string {
	return fmt.Sprintf("the data is matched to the nodes by name, and this graph lacks %s", wording.List(u.Names))
}

// replaceGraph puts a graph file in place of the graph. A node with a name keeps its data, its
// settings and its events under that name.
func (c *change) replaceGraph(file, option string) {
	// Read alone, a refusal has the lines of the graph's own file.
	g, err := field.Read([]byte(file), func(root field.Value) *network.Graph { return network.Read(root, c.old.Seed) })
	refusal.Check(err)
	names := ownNames(c.old.Graph)
	to, missing := match(names, g.Names)
	if option == "names" && names == nil || missing != nil && c.old.Problem.Traits().Recorded && option != "order" {
		refusal.Raise(&Unmatched{missing})
	}
	if names == nil {
		to = slices.Repeat([]int{gone}, c.old.Graph.Nodes)
	}
	c.tell("The network is now that of the file, with %s and %s.", wording.Count(g.Nodes, "node"), wording.Count(len(g.Edges), "link"))
	c.renumber(to)
	c.names = g.Names
	if len(missing) < len(names) {
		c.tell("%s kept what was theirs, matched by name.", wording.Count(len(names)-len(missing), "node"))
		c.listsPerNode(func(p path, r rule) { c.refill(p, r, slices.Clone(to), g.Nodes) })
	}
	text, _ := field.Text([]byte(file)) // it has just been read
	c.keep(graphPath, newDocument(text).Get(nil).Raw)
}

// match finds each of the old names among the new, in any case, and gives a new one away only once.
func match(old, new []string) (to []int, missing []string) {
	free := map[string][]int{}
	fold := func(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
	for node, name := range new {
		free[fold(name)] = append(free[fold(name)], node)
	}
	for _, name := range old {
		if nodes := free[fold(name)]; len(nodes) > 0 {
			to, free[fold(name)] = append(to, nodes[0]), nodes[1:]
		} else {
			to, missing = append(to, gone), append(missing, name)
		}
	}
	return to, missing
}
