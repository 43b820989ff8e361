package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
)

func (c *change) choose(p path, option string) {
	at := c.reach(p)
	r, _ := c.ruleAt(at)
	if none := r["x-none"]; none.Exists() && option == none.Str {
		c.removeWithEmpty(at)
		return
	}
	for _, name := range texts(r["enum"]) {
		if strings.EqualFold(name, option) {
			c.keep(at, jsonc.Quote(name))
			return
		}
	}
	if c.Get(at).Exists() && r.form(c.Get(at)).title() == option {
		return
	}
	for _, form := range c.offered(r) {
		if form.title() == option {
			c.become(at, form)
			return
		}
	}
	refuse("%s cannot become %q", p, option)
}

// become gives the setting at p another form.
func (c *change) become(p path, form rule) {
	r, _ := c.ruleAt(p)
	value := c.start(form, p)
	if c.Get(p).IsObject() && form.allows("object") {
		value = c.carry(p, form, value)
	}
	c.Put(p, value)
	if form.typeName() != "" {
		c.kept = append(c.kept, p.To("type"))
	}
	c.startAfresh(r)
	c.startAfresh(form)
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
	old, values := c.Get(p), gjson.Parse(fresh).Map()
	if p.Equals(graphPath) { // in whichever way the old form gave them
		values["nodes"] = gjson.Parse(strconv.Itoa(c.nodes()))
		if names := c.listing().names; names != nil {
			values["names"] = gjson.Parse(listOf(names, jsonc.Quote))
		}
	}
	var members, lost []string
	old.ForEach(func(key, value gjson.Result) bool {
		if r := form.child(key.Str); r != nil && r["x-carry"].Type != gjson.False && r.fits(value) && !r.isData() {
			values[key.Str] = value
		} else if own, _ := c.ruleAt(p.To(key.Str)); own != nil && value.Type == gjson.JSON && !values[key.Str].Exists() {
			lost = append(lost, own.title())
		}
		return true
	})
	if lost != nil {
		c.tell("“%s” does not keep %s.", form.title(), wording.List(lost))
	}
	for _, key := range form.keys() {
		if values[key].Exists() {
			members = append(members, jsonc.Quote(key)+": "+values[key].Raw)
		}
	}
	return "{" + strings.Join(members, ", ") + "}"
}

// startAfresh resets the settings that lose their sense when the form of r changes.
func (c *change) startAfresh(r rule) {
	for _, written := range texts(r["x-fresh"]) {
		p := jsonc.ParsePath(written)
		if c.isKept(p) {
			continue
		}
		if p.Equals(graphPath) && c.Get(p).Exists() {
			c.tell("“%s” has one node, so the network of %d was removed. Undo brings it back.", r.title(), c.nodes())
			c.Remove(p)
			c.dropMentions(func(m mention) bool { return slices.Max(m.nodes) > 0 })
			continue
		}
		if c.Get(p).Exists() {
			c.reset(p)
		}
		c.dropFromEvents(p)
		c.dropFromComparisons(p)
	}
}
