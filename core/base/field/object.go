package field

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

// Object is an object whose keys have been checked.
type Object struct {
	Value
	members []member
}

type member struct {
	key   string
	value Value
}

// Object is v as an object that has no key outside allowed, and none twice.
func (v Value) Object(allowed ...string) Object {
	object := Object{v, make([]member, 0, len(allowed))}
	for key, value := range v.members {
		if !slices.Contains(allowed, key.json.Str) {
			key.Failf("unknown key %s; %s", excerpt(key.json.Raw), Suggest(key.json.Str, allowed))
		}
		object.add(key, value)
	}
	return object
}

// Pick is v as an object of another program's making: keys outside wanted are passed over.
func (v Value) Pick(wanted ...string) Object {
	object := Object{v, make([]member, 0, len(wanted))}
	for key, value := range v.members {
		if slices.Contains(wanted, key.json.Str) {
			object.add(key, value)
		}
	}
	return object
}

// Key is one value of an object whose other keys are not checked. It may be absent, as v may.
func (v Value) Key(name string) Value { return v.Or("{}").Pick(name).Get(name) }

// Type is the entry of table that the "type" key of v names, and that name.
func Type[T any](v Value, table map[string]T) (string, T) {
	kind := v.Pick("type").Get("type")
	if !kind.Exists() {
		for key := range v.members {
			if nearest(key.json.Str, []string{"type"}) != "" {
				key.Failf(`unknown key %s; did you mean "type"?`, key.json.Raw)
			}
		}
	}
	name := kind.Choice(slices.Sorted(maps.Keys(table))...)
	return name, table[name]
}

// Get is the value at key, which may be absent.
func (o Object) Get(key string) Value {
	for _, m := range o.members {
		if m.key == key {
			return m.value
		}
	}
	return Value{doc: o.doc, json: o.json, missing: key}
}

// Has reports whether key was given.
func (o Object) Has(key string) bool { return o.Get(key).Exists() }

func (o *Object) add(key, value Value) {
	if o.Has(key.json.Str) {
		key.Failf("the key %s is repeated; keep one", key.json.Raw)
	}
	o.members = append(o.members, member{key.json.Str, value})
}

// members yields each key with its value.
func (v Value) members(yield func(key, value Value) bool) {
	if !v.IsObject() {
		v.Expected("an object in { }")
	}
	v.doc.forEach(v.json, func(key, value gjson.Result) bool {
		return yield(Value{doc: v.doc, json: key}, Value{doc: v.doc, json: value})
	})
}
