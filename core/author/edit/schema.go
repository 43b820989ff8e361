package edit

import (
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/seq"
	"hearsay/core/model/scenario"
)

// rule is a part of the JSON Schema, with the keywords of what it refers to beneath its own.
// The nil rule knows nothing.
type rule map[string]gjson.Result

var schemaText = sync.OnceValue(scenario.Schema)

var definitions = sync.OnceValue(func() map[string]gjson.Result { return gjson.Get(schemaText(), "$defs").Map() })

var scenarioRule = sync.OnceValue(func() rule { return readRule(gjson.Parse(schemaText())) })

func readRule(schema gjson.Result) rule {
	if !schema.IsObject() {
		return nil
	}
	r := rule(schema.Map())
	if name, refers := strings.CutPrefix(r["$ref"].Str, "#/$defs/"); refers {
		for keyword, value := range readRule(definitions()[name]) {
			if !r[keyword].Exists() {
				r[keyword] = value
			}
		}
	}
	return r
}

func readRules(list gjson.Result) []rule { return seq.Map(list.Array(), readRule) }

func (r rule) title() string { return r["title"].Str }

// keys are those of an object, in the schema's order.
func (r rule) keys() []string { return texts(r["properties"].Get("@keys")) }

func (r rule) requires(key string) bool { return slices.Contains(texts(r["required"]), key) }

func (r rule) allows(kind string) bool { return slices.Contains(texts(r["type"]), kind) }

// options are the forms that a user chooses between. Those under anyOf follow from the rest of
// the scenario.
func (r rule) options() []rule { return readRules(r["oneOf"]) }

// child is the rule of an object's key or a list's entry.
func (r rule) child(step string) rule {
	if !jsonc.IsPosition(step) {
		return readRule(r["properties"].Get(gjson.Escape(step)))
	}
	if own := r["prefixItems"].Get(step); own.Exists() {
		return readRule(own)
	}
	return readRule(r["items"])
}

// form is the alternative that value takes, or r itself if it has none. Of those that fit, it is
// the last that requires the most keys; if none fits, the first.
func (r rule) form(value gjson.Result) rule {
	forms := append(r.options(), readRules(r["anyOf"])...)
	if len(forms) == 0 {
		return r
	}
	best, most := forms[0], int64(-1)
	for _, form := range forms {
		if required := form["required"].Get("#").Int(); required >= most && form.fits(value) {
			best, most = form, required
		}
	}
	return best
}

// fits tells alternatives apart by their shape. It is no validation, and it is quick: of a list it
// reads the first entry alone.
func (r rule) fits(value gjson.Result) bool {
	switch {
	case r["oneOf"].Exists() || r["anyOf"].Exists():
		return r.form(value).fits(value)
	case r["const"].Exists():
		return strings.EqualFold(r["const"].String(), value.String())
	case !r["type"].Exists():
		return true
	case value.IsArray():
		first := firstOf(value)
		return r.allows("array") && (!first.Exists() || r.child("0").fits(first))
	case value.IsObject():
		return r.allows("object") && r.fitsKeys(value)
	}
	kind := map[gjson.Type]string{gjson.Null: "null", gjson.String: "string", gjson.Number: "number", gjson.True: "boolean", gjson.False: "boolean"}[value.Type]
	return value.Exists() && (r.allows(kind) || kind == "number" && r.allows("integer"))
}

func (r rule) fitsKeys(object gjson.Result) bool {
	if kind := object.Get("type"); kind.Exists() && !r.child("type").fits(kind) {
		return false
	}
	return !slices.ContainsFunc(texts(r["required"]), func(key string) bool {
		value := object.Get(key)
		return !value.Exists() || !r.child(key).fits(value)
	})
}

// ruleAt is the rule for the value at p, and that of the object or list that holds it.
func (d *document) ruleAt(p path) (own, holder rule) {
	own, value := scenarioRule(), d.Get(nil)
	for i, step := range p {
		holder = own.form(orDefault(value, own))
		own, value = holder.child(step), value.Get(gjson.Escape(step))
		if i == 2 && isEventTruth(p) { // it takes the forms of the problem's own
			own, _ = d.ruleAt(truthPath)
		}
	}
	return own, holder
}

// visit calls see for the value at p and, while see answers true, for all that it holds.
func (d *document) visit(p path, see func(p path, r rule, value gjson.Result) bool) {
	var descend func(p path, r rule, value gjson.Result)
	descend = func(p path, r rule, value gjson.Result) {
		r = r.form(value)
		if r == nil || !see(p, r, value) || value.Type != gjson.JSON {
			return
		}
		value.ForEach(func(key, child gjson.Result) bool {
			descend(p.To(key.String()), r.child(key.String()), child)
			return true
		})
	}
	if r, _ := d.ruleAt(p); d.Get(p).Exists() {
		descend(p, r, d.Get(p))
	}
}

func orDefault(value gjson.Result, r rule) gjson.Result {
	if value.Exists() {
		return value
	}
	return r["default"]
}

func firstOf(list gjson.Result) (first gjson.Result) {
	list.ForEach(func(_, entry gjson.Result) bool {
		first = entry
		return false
	})
	return first
}

// texts are the strings of a list, or one string alone.
func texts(list gjson.Result) []string { return seq.Map(list.Array(), gjson.Result.String) }
