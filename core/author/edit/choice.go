package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/wording"
)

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
		if r := form.child(key.Str); r != nil && r["x-carry"].Type != gjson.False && r.fits(value) && !r.isData() {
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
