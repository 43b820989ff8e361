package edit

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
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

// fitLists gives each list as many entries as the schema's x-each asks for, unless the user has
// just written it, and removes what is said of nodes that are gone.
func (c *change) fitLists() {
	nodes := c.nodes()
	if nodes < 1 || nodes > network.MaxNodes {
		return // the reader will refuse it
	}
	c.visit(path{"problem"}, func(p path, r rule, value gjson.Result) bool {
		if each := r["x-each"].Str; each != "" && value.IsArray() && !c.isKept(p) {
			has, wanted := int(value.Get("#").Int()), nodes
			if each != "node" {
				wanted = int(c.get(p[:len(p)-1].to(each)).Get("#").Int())
			}
			if has != wanted && min(has, wanted) > 0 {
				c.refill(p, r, slices.Repeat([]int{gone}, has), wanted)
			}
		}
		return value.IsObject()
	})
	if nodes == c.old.Graph.Nodes || c.isKept(graphPath.to("names")) {
		return
	}
	if names := texts(c.get(graphPath.to("names"))); names != nil {
		for len(names) < nodes {
			names = append(names, strconv.Itoa(len(names)))
		}
		c.put(graphPath.to("names"), listOf(names[:nodes], quote))
	}
	c.dropMentions(func(m mention) bool { return slices.Max(m.nodes) >= nodes })
	if edges := graphPath.to("edges"); c.isListed() && !c.isKept(edges) {
		all := c.get(edges).Array()
		inside := slices.DeleteFunc(all, func(e gjson.Result) bool { return int(max(e.Get("0").Int(), e.Get("1").Int())) >= nodes })
		if len(inside) < len(all) {
			c.put(edges, listOf(inside, func(e gjson.Result) string { return e.Raw }))
			c.tell("%s went with the nodes that are gone.", wording.Count(len(all)-len(inside), "link"))
		}
	}
}

// refill gives the list at p so many entries, of which number to[i] is the old entry i. Those that
// have no such place take the free ones in order. Recorded data is never lost or repeated.
func (c *change) refill(p path, r rule, to []int, count int) {
	old, shares := c.get(p).Array(), make([][]string, count)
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
	isData, entries := r["x-show"].Str == "summary", make([]string, count)
	for i, share := range shares {
		if entries[i] = append(share, old[i%len(old)].Raw)[0]; isData {
			entries[i] = gjson.Get(list(share), "@flatten").Raw
		}
	}
	c.put(p, list(entries))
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

// readMending reads the text. A setting that the change has left unfit starts afresh: the reader's
// refusal says which, so no rule is written twice. No setting is repaired a second time.
func (c *change) readMending() (*scenario.Scenario, error) {
	mended := map[string]bool{}
	for {
		read, err := c.read()
		var refusal *field.Error
		if !errors.As(err, &refusal) || !c.mend(parsePath(refusal.Path), mended) {
			return read, err
		}
	}
}

// mend resets the innermost setting around p that has not been mended yet, if it may.
func (c *change) mend(p path, mended map[string]bool) bool {
	if p.within("events") && !mended["events"] {
		mended["events"] = true
		c.fitCuts()
		return true
	}
	for ; len(p) >= 2 && !p.within("events") && !c.isKept(p); p = p[:len(p)-1] {
		if isPosition(p.last()) || mended[p.String()] {
			continue
		}
		// Data and formulas are work that a mere number must not undo.
		r, _ := c.ruleAt(p)
		isNumber := slices.ContainsFunc(c.kept, func(kept path) bool { return kept.last() != "type" })
		if shown := r.form(c.get(p))["x-show"].Str; r == nil || shown == "summary" || shown == "formula" && isNumber {
			return false
		}
		if mended[p.String()] = true; c.reset(p) {
			c.startAfresh(r)
			return true
		}
	}
	return false
}

// reset gives the setting at p its default, or its starting value if it has none, and says so.
func (c *change) reset(p path) (changed bool) {
	r, holder := c.ruleAt(p)
	old, text := c.get(p), c.text
	if !holder.requires(p.last()) {
		c.remove(p)
	} else if starts := c.starts(r, p); len(starts) > 0 {
		c.put(p, starts[0])
	}
	if c.text == text {
		return false
	}
	from, to := "", "the default"
	if brief := briefly(old); brief != "" {
		from = " from " + brief
	}
	if now := c.get(p); now.Exists() {
		to = cmp.Or(briefly(now), "a fresh start")
	}
	c.tell("%s no longer fitted, and went%s to %s.", r.title(), from, to)
	return true
}

// briefly is a value as its control shows it, or "" if that is too long for a sentence.
func briefly(value gjson.Result) string {
	if len(value.Raw) > 60 || strings.Contains(value.Raw, "{") {
		return ""
	}
	return "“" + strings.ReplaceAll(formatTyped(value), "\n", "; ") + "”"
}

// fitCuts removes the cuts of links that the network has never had.
func (c *change) fitCuts() {
	c.spellOut()
	seed := orDefault(c.get(path{"seed"}), scenarioRule().child("seed")).Int()
	g, err := field.Read([]byte(c.get(graphPath).Raw), func(root field.Value) *network.Graph { return network.Read(root, seed) })
	if err != nil {
		return
	}
	addedAt := map[network.Edge]int{}
	for _, e := range slices.Backward(c.events()) {
		for _, entry := range e.Get("link").Array() {
			addedAt[linkOf(g, entry)] = e.step
		}
	}
	c.dropMentions(func(m mention) bool {
		step, added := addedAt[linkOf(g, m.Result)]
		return m.verb() == "cut" && !hasEdge(g.Edges, linkOf(g, m.Result)) && (!added || step >= m.step)
	})
}

func isPosition(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}
