package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// mention is an entry that names nodes, in a list of an event, the noise or the links.
type mention struct {
	gjson.Result
	path   path
	step   int // of its event, or −1
	nodes  []int
	places []path // of the nodes
}

// verb is the key of the list: cut, link, silence, resume, liars, or nodes for an exception to the noise.
func (m mention) verb() string { return m.path[len(m.path)-2] }

// mentions are in the order of the text within each section.
func (d *document) mentions() (all []mention) {
	for _, section := range []path{noisePath, linksPath, comparisonsPath, eventsPath} {
		d.visit(section, func(p path, r rule, value gjson.Result) bool {
			if !r["x-node"].Bool() {
				return true
			}
			entry, step := p, -1
			if !jsonc.IsPosition(p.Last()) || jsonc.IsPosition(p[len(p)-2]) { // the node is a part of its entry
				entry = p[:len(p)-1]
			}
			if p.Within("events") {
				step = int(d.Get(p[:2].To("step")).Int())
			}
			if len(all) == 0 || !all[len(all)-1].path.Equals(entry) {
				all = append(all, mention{Result: d.Get(entry), path: entry, step: step})
			}
			m := &all[len(all)-1]
			m.nodes, m.places = append(m.nodes, int(value.Int())), append(m.places, p)
			return false
		})
	}
	return all
}

// reviseMentions goes backwards, so that revise may remove the mention that it is given.
func (d *document) reviseMentions(revise func(*document, mention)) {
	d.reviseEvents(func(part *document) {
		for _, m := range slices.Backward(part.mentions()) {
			revise(part, m)
		}
	})
}

// dropMentions removes the entries that have lost their sense, and names them.
func (c *change) dropMentions(isStale func(mention) bool) {
	var lost []mention
	c.reviseMentions(func(d *document, m mention) {
		if isStale(m) && !c.isKept(m.path) {
			lost = append(lost, m)
			d.removeWithEmpty(m.path)
		}
	})
	slices.SortFunc(lost, func(a, b mention) int { return a.step - b.step })
	var words []string
	for _, m := range lost {
		names := seq.Map(m.nodes, c.nameOf)
		text := fmt.Sprintf("“%s %s”", strings.NewReplacer("nodes", "noise of", "liars", "liar").Replace(m.verb()), strings.Join(names, "–"))
		if m.step >= 0 {
			text += " at step " + wording.Grouped(m.step)
		}
		words = append(words, text)
	}
	if lost != nil {
		c.tell("Removed, as no longer possible: %s.", wording.List(words))
	}
}

func (c *change) nameOf(node int) string {
	if node < len(c.names) {
		return c.names[node]
	}
	return strconv.Itoa(node)
}

// gone stands for the number of a node that is no more.
const gone = -1

// renumber makes the noise, liars and events speak of node to[i] in place of node i.
func (c *change) renumber(to []int) {
	c.dropMentions(func(m mention) bool { return slices.ContainsFunc(m.nodes, func(i int) bool { return to[i] == gone }) })
	c.reviseMentions(func(d *document, m mention) {
		for i, place := range m.places {
			d.Put(place, strconv.Itoa(to[m.nodes[i]]))
		}
	})
}
