package edit

import (
	"slices"
	"strings"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/refusal"
	"hearsay/core/model/geometry"
	"hearsay/core/model/scenario"

	"github.com/tidwall/gjson"
)

var (
	graphPath  = path{"graph"}
	domainPath = path{"problem", "domain"}
	truthPath  = path{"problem", "truth"}
	noisePath  = path{"noise"}
	eventsPath = path{"events"}
	linksPath  = path{"links"}

	comparisonsPath = path{"comparisons"}
)

// reach makes the setting at p ready for a change, and answers where in the file it is to be made.
func (c *change) reach(p path) path {
	if len(p) == 0 {
		refusal.Raise(errNoPath)
	}
	// A truth may go to an event, which must leave the problem as it is.
	if p.Within("graph") || p.Within("problem") && len(p) > 1 && !isTruth(p) {
		c.spellOut()
	}
	if isTimed(p) {
		p = c.timedPath(p)
	}
	if len(p) > 3 && p.Within("comparisons") {
		c.inherit(p[:3])
	}
	for depth := 1; depth < len(p); depth++ {
		if r, _ := c.ruleAt(p[:depth]); r["default"].IsObject() && !c.Get(p[:depth]).Exists() {
			c.Put(p[:depth], r["default"].Raw)
		}
	}
	return p
}

// spellOut writes the graph and the domain where the file leaves them to follow from the problem,
// so that they outlast a change of it.
func (c *change) spellOut() {
	if !c.Get(graphPath).Exists() {
		c.Put(graphPath, scenario.DefaultGraph(c.old.Graph.Nodes))
	}
	if shape := c.old.Problem.Traits().Space.Shape; shape != geometry.Vector && !c.Get(domainPath).Exists() {
		r, _ := c.ruleAt(domainPath)
		c.Put(domainPath, r.options()[shape]["default"].Raw)
	}
}

func (c *change) setJSON(p path, value string) {
	refusal.Check(checkValue(p, value))
	at := c.reach(p)
	if above := at[:len(at)-1]; at.Last() == "type" {
		r, _ := c.ruleAt(above)
		named := func(form rule) bool { return strings.EqualFold(form.typeName(), gjson.Parse(value).String()) }
		if i := slices.IndexFunc(c.offered(r), named); i >= 0 && !named(r.form(c.Get(above))) {
			c.become(above, c.offered(r)[i])
			return
		}
	}
	c.keep(at, value)
}

func (r rule) typeName() string { return r.child("type")["const"].Str }

func (c *change) enter(p path, typed string) {
	view := c.inForce()
	r, holder := view.ruleAt(p)
	if r == nil || len(p) == 0 {
		refuse("a scenario has no setting %s", p)
	}
	switch blank := strings.TrimSpace(typed) == ""; {
	case blank && holder.allows("array"):
		c.setJSON(p, "null")
	case blank && !holder.requires(p.Last()):
		c.unset(p)
	default:
		c.setJSON(p, parseTyped(r, orDefault(view.Get(p), r), typed))
	}
}

func (c *change) unset(p path) {
	at := c.reach(p)
	if _, holder := c.ruleAt(at); holder.requires(at.Last()) {
		refuse("this setting has no default")
	}
	if jsonc.IsPosition(at.Last()) && !at.Within("events") {
		c.kept = append(c.kept, at[:len(at)-1])
	}
	c.removeWithEmpty(at)
}

// removeWithEmpty removes the value at p, and the optional objects and lists that this leaves empty.
func (d *document) removeWithEmpty(p path) {
	d.Remove(p)
	above := p[:len(p)-1]
	// An event's empty noise still means the default, and so does an empty part of a comparison.
	if len(above) == 0 || above.Last() == "noise" || above.Within("comparisons") && 1 < len(above) && len(above) <= 3 {
		return
	}
	_, holder := d.ruleAt(above)
	entries := d.Len(above)
	if p.Last() != "label" && d.Get(above.To("label")).Exists() {
		entries-- // the label of an event goes with the last change that it names
	}
	isBareEvent := len(above) == 2 && above.Within("events") && entries == 1
	if isBareEvent || entries == 0 && !holder.requires(above.Last()) {
		d.removeWithEmpty(above)
	}
}

func (c *change) appendEntry(p path) {
	at := c.reach(p)
	r, _ := c.ruleAt(at)
	at = at.To(len(c.Get(at).Array()))
	start := c.start(r.form(c.Get(at[:len(at)-1])).child("0"), at)
	if start == "" {
		refuse("nothing can be added to %s", p)
	}
	c.keep(at, start)
}
