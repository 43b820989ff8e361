package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/model/geometry"

	"github.com/tidwall/gjson"
)

var (
	graphPath  = path{"graph"}
	domainPath = path{"problem", "domain"}
	truthPath  = path{"problem", "truth"}
	noisePath  = path{"noise"}
	eventsPath = path{"events"}
)

// reach makes the setting at p ready for a change, and answers where in the file it is to be made.
func (c *change) reach(p path) (path, error) {
	if len(p) == 0 {
		return nil, errNoPath
	}
	if p.within("graph") || p.within("problem") && len(p) > 1 {
		c.spellOut()
	}
	if p.within("gains") || p.within("noise") {
		p = c.timedPath(p)
	}
	for depth := 1; depth < len(p); depth++ {
		if r, _ := c.ruleAt(p[:depth]); r["default"].IsObject() && !c.get(p[:depth]).Exists() {
			if err := c.set(p[:depth], r["default"].Raw); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// spellOut writes the graph and the domain where the file leaves them to follow from the problem,
// so that they outlast a change of it.
func (c *change) spellOut() {
	if !c.get(graphPath).Exists() {
		c.put(graphPath, fmt.Sprintf(`{"type": "ring", "nodes": %d}`, c.old.Graph.Nodes))
	}
	if shape := c.old.Problem.Traits().Space.Shape; shape != geometry.Vector && !c.get(domainPath).Exists() {
		r, _ := c.ruleAt(domainPath)
		c.put(domainPath, r.options()[shape]["default"].Raw)
	}
}

func (c *change) setJSON(p path, value string) error {
	if err := checkJSON(p, value); err != nil {
		return err
	}
	at, err := c.reach(p)
	if err != nil {
		return err
	}
	c.kept = at
	if err := c.set(at, value); err != nil {
		return err
	}
	c.dropIdleChanges()
	return nil
}

func (c *change) enter(p path, typed string) error {
	view := c.inForce()
	r, holder := view.ruleAt(p)
	if r == nil || len(p) == 0 {
		return fmt.Errorf("a scenario has no setting %s", p)
	}
	switch blank := strings.TrimSpace(typed) == ""; {
	case blank && holder.allows("array"):
		return c.setJSON(p, "null")
	case blank && !holder.requires(p.last()):
		return c.unset(p)
	}
	return c.setJSON(p, parseTyped(r, orDefault(view.get(p), r), typed))
}

func (c *change) unset(p path) error {
	at, err := c.reach(p)
	if err != nil {
		return err
	}
	if at.within("events") && len(at) == 2 {
		c.keepPast = c.get(at.to("step")).Int() > 0
	}
	if _, holder := c.ruleAt(at); holder.requires(at.last()) {
		return errors.New("this setting has no default")
	}
	if isPosition(at.last()) {
		c.kept = at[:len(at)-1]
	}
	c.removeWithEmpty(at)
	c.dropIdleChanges()
	return nil
}

// removeWithEmpty removes the value at p, and the optional objects and lists that this leaves empty.
func (d *document) removeWithEmpty(p path) {
	d.remove(p)
	above := p[:len(p)-1]
	if len(above) == 0 || above.last() == "noise" { // an event's empty noise still means the default
		return
	}
	_, holder := d.ruleAt(above)
	entries := len(d.spans(d.get(above)))
	if p.last() != "label" && d.get(above.to("label")).Exists() {
		entries-- // the label of an event goes with the last change that it names
	}
	isBareEvent := len(above) == 2 && above.within("events") && entries == 1
	if isBareEvent || entries == 0 && !holder.requires(above.last()) {
		d.removeWithEmpty(above)
	}
}

func (c *change) appendEntry(p path) error {
	at, err := c.reach(p)
	if err != nil {
		return err
	}
	r, _ := c.ruleAt(at)
	at = at.to(len(c.get(at).Array()))
	starts := c.starts(r.form(c.get(at[:len(at)-1])).child("0"), at)
	if len(starts) == 0 {
		return fmt.Errorf("nothing can be added to %s", p)
	}
	c.kept = at
	return c.set(at, starts[0])
}

func (c *change) choose(p path, option string) error {
	at, err := c.reach(p)
	if err != nil {
		return err
	}
	r, _ := c.ruleAt(at)
	if none := r["x-none"]; none.Exists() && option == none.Str {
		c.removeWithEmpty(at)
		return nil
	}
	for _, name := range texts(r["enum"]) {
		if strings.EqualFold(name, option) {
			c.kept = at
			return c.set(at, quote(name))
		}
	}
	offered := c.offered(r)
	i := slices.IndexFunc(offered, func(form rule) bool { return form.title() == option })
	if i < 0 {
		return fmt.Errorf("%s cannot become %q", p, option)
	}
	form := offered[i]
	value := c.starts(form, at)[0]
	if old := c.get(at); old.IsObject() && form.allows("object") {
		value = c.carry(at, form, value)
	}
	if err := c.set(at, value); err != nil {
		return err
	}
	c.startAfresh(r)
	c.startAfresh(form)
	c.dropIdleChanges()
	return nil
}

// offered are the options of r that can be chosen in this scenario.
func (c *change) offered(r rule) []rule {
	return slices.DeleteFunc(r.options(), func(form rule) bool {
		return form["x-show"].Str == "given" || form["x-axes"].Exists() && int(form["x-axes"].Int()) != c.domain().Axes
	})
}

// carry is the object fresh, with the values of the object at p that its form also takes.
func (c *change) carry(p path, form rule, fresh string) string {
	old, start := c.get(p), gjson.Parse(fresh)
	var members []string
	for _, key := range form.keys() {
		r, value := form.child(key), start.Get(key)
		if kept := old.Get(key); kept.Exists() && r["x-carry"].Type != gjson.False && r.fits(kept) && r["x-show"].Str != "summary" {
			value = kept
		} else if p.String() == "graph" && key == "nodes" {
			value = gjson.Parse(strconv.Itoa(c.old.Graph.Nodes))
		}
		if value.Exists() {
			members = append(members, quote(key)+": "+value.Raw)
		}
	}
	return "{" + strings.Join(members, ", ") + "}"
}

// startAfresh resets the settings that lose their sense when the form of r changes.
func (c *change) startAfresh(r rule) {
	for _, written := range texts(r["x-fresh"]) {
		p := parsePath(written)
		if own, holder := c.ruleAt(p); holder.requires(p.last()) {
			c.put(p, c.starts(own, p)[0])
			continue
		}
		c.remove(p)
		c.reviseEvents(func(d *document) { d.removeAll(d.inEvents(p)) })
	}
}
