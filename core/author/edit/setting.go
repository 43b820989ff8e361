package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/wording"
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
	if p.isTimed() {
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
	if err := checkValue(p, value); err != nil {
		return err
	}
	at, err := c.reach(p)
	if err != nil {
		return err
	}
	if above := at[:len(at)-1]; at.last() == "type" {
		r, _ := c.ruleAt(above)
		named := func(form rule) bool { return strings.EqualFold(form.typeName(), gjson.Parse(value).String()) }
		if i := slices.IndexFunc(c.offered(r), named); i >= 0 && !named(r.form(c.get(above))) {
			return c.become(above, c.offered(r)[i])
		}
	}
	return c.keep(at, value)
}

func (r rule) typeName() string { return r.child("type")["const"].Str }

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
	if _, holder := c.ruleAt(at); holder.requires(at.last()) {
		return errors.New("this setting has no default")
	}
	if isPosition(at.last()) && !at.within("events") {
		c.kept = append(c.kept, at[:len(at)-1])
	}
	c.removeWithEmpty(at)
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
	return c.keep(at, starts[0])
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
			return c.keep(at, quote(name))
		}
	}
	if c.get(at).Exists() && r.form(c.get(at)).title() == option {
		return nil
	}
	for _, form := range c.offered(r) {
		if form.title() == option {
			return c.become(at, form)
		}
	}
	return fmt.Errorf("%s cannot become %q", p, option)
}

// become gives the setting at p another form.
func (c *change) become(p path, form rule) error {
	r, _ := c.ruleAt(p)
	value := c.starts(form, p)[0]
	if c.get(p).IsObject() && form.allows("object") {
		value = c.carry(p, form, value)
	}
	if err := c.set(p, value); err != nil {
		return err
	}
	if form.typeName() != "" {
		c.kept = append(c.kept, p.to("type"))
	}
	c.startAfresh(r)
	c.startAfresh(form)
	return nil
}

// offered are the options of r that can be chosen in this scenario.
func (c *change) offered(r rule) []rule {
	return slices.DeleteFunc(r.options(), func(form rule) bool {
		return form["x-show"].Str == "given" || form["x-axes"].Exists() && int(form["x-axes"].Int()) != c.domain().Axes
	})
}

// carry is the object fresh, with the values of the object at p that its form also takes. It names
// the lists and objects that are left behind; a plain number goes with its type unremarked.
func (c *change) carry(p path, form rule, fresh string) string {
	old, values := c.get(p), gjson.Parse(fresh).Map()
	if p.equals(graphPath) { // in whichever way the old form gave them
		values["nodes"] = gjson.Parse(strconv.Itoa(c.nodes()))
		if names := c.listing().names; names != nil {
			values["names"] = gjson.Parse(listOf(names, quote))
		}
	}
	var members, lost []string
	old.ForEach(func(key, value gjson.Result) bool {
		if r := form.child(key.Str); r != nil && r["x-carry"].Type != gjson.False && r.fits(value) && r["x-show"].Str != "summary" {
			values[key.Str] = value
		} else if own, _ := c.ruleAt(p.to(key.Str)); own != nil && value.Type == gjson.JSON && !values[key.Str].Exists() {
			lost = append(lost, own.title())
		}
		return true
	})
	if lost != nil {
		c.tell("“%s” does not keep %s.", form.title(), wording.List(lost))
	}
	for _, key := range form.keys() {
		if values[key].Exists() {
			members = append(members, quote(key)+": "+values[key].Raw)
		}
	}
	return "{" + strings.Join(members, ", ") + "}"
}

// startAfresh resets the settings that lose their sense when the form of r changes.
func (c *change) startAfresh(r rule) {
	for _, written := range texts(r["x-fresh"]) {
		p := parsePath(written)
		if c.isKept(p) {
			continue
		}
		if p.equals(graphPath) && c.get(p).Exists() {
			c.tell("“%s” has one node, so the network of %d was removed. Undo brings it back.", r.title(), c.nodes())
			c.remove(p)
			c.dropMentions(func(m mention) bool { return slices.Max(m.nodes) > 0 })
			continue
		}
		if c.get(p).Exists() {
			c.reset(p)
		}
		text := c.text
		c.reviseEvents(func(d *document) {
			for i := range slices.Backward(d.get(eventsPath).Array()) {
				if at := slices.Concat(eventsPath.to(i), p); d.get(at).Exists() {
					d.removeWithEmpty(at)
				}
			}
		})
		if c.text != text {
			c.tell("The events no longer change the %s.", p.last())
		}
	}
}
