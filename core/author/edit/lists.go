package edit

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// nodes is the size of the graph as the text now has it.
func (c *change) nodes() int {
	switch nodes := c.Get(graphPath.To("nodes")); {
	case nodes.IsArray():
		return len(nodes.Array())
	case nodes.Exists():
		return int(nodes.Int())
	case c.Get(graphPath).Exists():
		r, _ := c.ruleAt(graphPath.To("nodes"))
		return int(r["default"].Int())
	}
	return c.old.Graph.Nodes
}

// listsPerNode shows see the problem's lists that have an entry for each node.
func (d *document) listsPerNode(see func(path, rule)) {
	d.visit(path{"problem"}, func(p path, r rule, value gjson.Result) bool {
		if r["x-each"].Str == "node" {
			see(p, r)
		}
		return value.IsObject()
	})
}

// isData reports whether r is of recorded data, which is counted and never reset.
func (r rule) isData() bool { return r["x-show"].Str == "summary" }

// fitLists gives each list as many entries as the schema's x-each asks for, unless the user has
// just written it, and removes what is said of nodes that are gone.
func (c *change) fitLists() {
	nodes := c.nodes()
	if nodes < 1 || nodes > network.MaxNodes {
		return // the reader will refuse it
	}
	fit := func(p path, r rule, value gjson.Result) bool {
		if each := r["x-each"].Str; each != "" && value.IsArray() && !c.isKept(p) {
			has, wanted := int(value.Get("#").Int()), nodes
			if each != "node" {
				wanted = int(c.Get(p[:len(p)-1].To(each)).Get("#").Int())
			}
			if has != wanted && min(has, wanted) > 0 {
				c.refill(p, r, slices.Repeat([]int{gone}, has), wanted)
			}
		}
		return value.IsObject()
	}
	c.visit(path{"problem"}, fit)
	c.visit(c.source(truthPath, c.step), fit)
	if nodes == c.old.Graph.Nodes || c.isKept(graphPath.To("names")) {
		return
	}
	if names := texts(c.Get(graphPath.To("names"))); names != nil {
		for len(names) < nodes {
			names = append(names, strconv.Itoa(len(names)))
		}
		c.Put(graphPath.To("names"), listOf(names[:nodes], jsonc.Quote))
	}
	c.dropMentions(func(m mention) bool { return slices.Max(m.nodes) >= nodes })
	if edges := graphPath.To("edges"); c.isListed() && !c.isKept(edges) {
		all := c.Get(edges).Array()
		inside := slices.DeleteFunc(all, func(e gjson.Result) bool { return int(max(e.Get("0").Int(), e.Get("1").Int())) >= nodes })
		if len(inside) < len(all) {
			c.Put(edges, listOf(inside, func(e gjson.Result) string { return e.Raw }))
			c.tell("%s went with the nodes that are gone.", wording.Count(len(all)-len(inside), "link"))
		}
	}
}

// refill gives the list at p so many entries, of which number to[i] is the old entry i. Those that
// have no such place take the free ones in order. Recorded data is never lost or repeated.
func (c *change) refill(p path, r rule, to []int, count int) {
	old, shares := c.Get(p).Array(), make([][]string, count)
	for i, place := range to {
		if place != gone {
			shares[place] = []string{old[i].Raw}
		}
	}
	for i := range to {
		if to[i] == gone {
			if to[i] = slices.IndexFunc(shares, func(share []string) bool { return share == nil }); to[i] < 0 {
				to[i] = i % count
			}
			shares[to[i]] = append(shares[to[i]], old[i].Raw)
		}
	}
	isData, entries := r.isData(), make([]string, count)
	for i, share := range shares {
		if entries[i] = append(share, old[i%len(old)].Raw)[0]; isData {
			entries[i] = gjson.Get(list(share), "@flatten").Raw
		}
	}
	c.Put(p, list(entries))
	own, _ := c.ruleAt(p)
	switch title, more := own.title(), count-len(old); {
	case isData && more > 0:
		c.tell("No data went to %s, which can learn only from neighbours.", wording.Count(more, "node"))
	case isData && more < 0:
		c.tell("The data of %s went to those that remain.", wording.Count(-more, "node"))
	case more > 0:
		c.tell("%s: the %d entries were repeated to make %d.", title, len(old), count)
	case more < 0:
		c.tell("%s: %d of the %d entries were removed.", title, -more, len(old))
	}
}
