package edit

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// nodes is the size of the graph as the text now has it.
func (c *change) nodes() int {
	switch nodes := c.get(graphPath.to("nodes")); {
	case nodes.IsArray():
		return len(nodes.Array())
	case nodes.Exists():
		return int(nodes.Int())
	case c.get(graphPath).Exists():
		r, _ := c.ruleAt(graphPath.to("nodes"))
		return int(r["default"].Int())
	}
	return c.old.Graph.Nodes
}

// listsPerNode are the problem's lists that have an entry for each node.
func (d *document) listsPerNode() (lists []path) {
	d.visit(path{"problem"}, func(p path, r rule, value gjson.Result) bool {
		if r["x-each"].Str == "node" {
			lists = append(lists, p)
		}
		return value.IsObject()
	})
	return lists
}

// fitLists gives each list as many entries as the schema's x-each asks for, unless the user has
// just written it.
func (c *change) fitLists() {
	c.visit(path{"problem"}, func(p path, r rule, value gjson.Result) bool {
		if !r["x-each"].Exists() || !value.IsArray() || c.isKept(p) {
			return value.IsObject()
		}
		wanted := c.nodes()
		if other := r["x-each"].Str; other != "node" {
			wanted = len(c.get(p[:len(p)-1].to(other)).Array())
		}
		entries := value.Array()
		switch {
		case len(entries) == wanted || len(entries) == 0 || wanted < 1 || wanted > network.MaxNodes:
		case r["x-show"].Str == "summary":
			c.put(p, c.dealt(entries, wanted))
		default:
			c.put(p, repeated(entries, wanted))
		}
		return false
	})
	if nodes := c.nodes(); nodes >= 1 && nodes < c.old.Graph.Nodes {
		c.fitGraph(nodes)
	}
}

// fitGraph removes the links and events of the nodes beyond the last.
func (c *change) fitGraph(nodes int) {
	if c.renumber(func(i int) (int, bool) { return i, i < nodes }) {
		c.tell("What events and noise said of the nodes that are gone was removed.")
	}
	if edges := graphPath.to("edges"); c.isListed() && !c.isKept(edges) {
		inside := slices.DeleteFunc(c.get(edges).Array(), func(e gjson.Result) bool {
			return int(max(e.Get("0").Int(), e.Get("1").Int())) >= nodes
		})
		c.put(edges, listOf(inside, func(e gjson.Result) string { return e.Raw }))
	}
}

func repeated(entries []gjson.Result, wanted int) string {
	fitted := make([]string, wanted)
	for i := range fitted {
		fitted[i] = entries[i%len(entries)].Raw
	}
	return list(fitted)
}

// dealt shares recorded streams out among another number of nodes, and loses none of their data.
func (c *change) dealt(streams []gjson.Result, nodes int) string {
	shares := make([][]string, nodes)
	for i, stream := range streams {
		if inside := strings.Trim(stream.Raw[1:len(stream.Raw)-1], blanks); inside != "" {
			shares[i%nodes] = append(shares[i%nodes], inside)
		}
	}
	if nodes > len(streams) {
		c.tell("The new nodes have no data of their own, and learn from their neighbours alone.")
	} else {
		c.tell("The data of the nodes that are gone went to those that remain.")
	}
	return listOf(shares, list)
}

// isKept reports whether a change at p would touch what the user has just written.
func (c *change) isKept(p path) bool {
	return c.kept != nil && (p.within(c.kept.String()) || c.kept.within(p.String()))
}

// readMending reads the text. Where the change has made some other setting invalid, that one starts
// afresh and the user is told: the reader's refusal says which, so no rule is written twice.
func (c *change) readMending() (*scenario.Scenario, error) {
	const mostRepairs = 200
	tried := map[string]int{}
	for repairs := 0; ; repairs++ {
		read, err := c.read()
		var refusal *field.Error
		if !errors.As(err, &refusal) || repairs == mostRepairs || !c.mend(parsePath(refusal.Path), tried) {
			return read, err
		}
	}
}

// mend gives the setting around p its next starting value, or else its default.
func (c *change) mend(p path, tried map[string]int) (mended bool) {
	if entry := entryOf(p); entry != nil {
		if !c.isKept(entry) {
			c.removeWithEmpty(entry)
			c.tell("Part of an event, or of the noise, no longer fitted and was removed.")
		}
		return !c.isKept(entry)
	}
	for len(p) > 0 && isPosition(p.last()) {
		p = p[:len(p)-1]
	}
	for ; len(p) >= 2 && !c.isKept(p); p = p[:len(p)-1] {
		r, holder := c.ruleAt(p)
		shown := r.form(c.get(p))["x-show"].Str
		if r == nil || shown == "summary" || shown == "formula" && c.kept != nil {
			return false
		}
		starts, attempt := c.starts(r, p), tried[p.String()]
		tried[p.String()]++
		switch {
		case attempt < len(starts) && (holder.requires(p.last()) || r["x-fresh"].Exists()):
			c.put(p, starts[attempt])
			c.startAfresh(r)
		case !holder.requires(p.last()) && c.get(p).Exists():
			c.remove(p)
		default:
			continue
		}
		if shown != "never" {
			c.tell("%s no longer fitted, and was reset.", r.title())
		}
		return true
	}
	return false
}

// entryOf is the entry around p of a list that names nodes, in an event or in the noise; or nil.
func entryOf(p path) path {
	if !p.within("events") && !p.within("noise") {
		return nil
	}
	for i := 1; i < len(p)-1; i++ {
		if slices.Contains([]string{"cut", "link", "silence", "resume", "nodes"}, p[i]) {
			return p[:i+2]
		}
	}
	return nil
}

func isPosition(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}
