package key

import (
	"slices"
	"sync"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
)

// Set is some keys in order. A pointer to one is a registry: what init functions add to it belongs
// to every object that names it.
type Set []Any

// Add appends keys.
func (s *Set) Add(keys ...Any) { *s = append(*s, keys...) }

func (s Set) rules() (all []*rule) {
	for _, k := range s {
		all = append(all, k.rules()...)
	}
	return all
}

func (s Set) names() []string { return seq.Map(s.rules(), (*rule).Name) }

// members are the keys of an object.
type members struct {
	keys  Set
	open  bool            // others are passed over
	names func() []string // of keys; not called until the registries are full
}

func newMembers(keys Set, open bool) *members {
	return &members{keys, open, sync.OnceValue(keys.names)}
}

// Object declares an object that has no keys but these. Left out, it is read as empty.
func Object(name, title, help string, keys ...Any) Key[field.Object] {
	r := declare("object", name, title, help)
	r.members = newMembers(keys, false)
	return Key[field.Object]{r, readObject}
}

// Foreign is [Object] for one of another program's making, whose other keys are passed over.
func Foreign(name, title, help string, keys ...Any) Key[field.Object] {
	k := Object(name, title, help)
	k.members = newMembers(keys, true)
	return k
}

func readObject(r *rule, v field.Value) field.Object {
	if !r.required {
		v = v.Or("{}")
	}
	if r.members.open {
		return v.Pick(r.members.names()...)
	}
	return v.Object(r.members.names()...)
}

// Either is v as an object with no keys but those of some forms. Its reader tells them apart.
func Either(v field.Value, forms ...Any) field.Object { return v.Object(keysOf(forms)...) }

func keysOf(forms Set) (names []string) {
	for _, form := range forms.rules() {
		for _, name := range form.members.names() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Value declares a value that its reader takes apart itself, as it does those of the shapes below.
func Value(name, title, help string) Key[field.Value] {
	return Key[field.Value]{declare("", name, title, help), func(_ *rule, v field.Value) field.Value { return v }}
}

func holding(word string, under Set, name, title, help string) Key[field.Value] {
	k := Value(name, title, help)
	return k.to(k.revised(keyword{name: word, under: under}))
}

// List declares a list of entries like item.
func List(name, title, help string, item Any) Key[field.Value] {
	return holding("items", Set{item}, name, title, help).With("type", `"array"`)
}

// ListOf is a [List] without a name.
func ListOf(item Any) Key[field.Value] { return List("", "", "", item) }

// Tuple is a list without a name, whose entries are like items in turn. It has at least so many.
func Tuple(least int, items ...Any) Key[field.Value] {
	return holding("prefixItems", items, "", "", "").With("type", `"array"`).Length(least, len(items))
}

// OneOf declares a value with several forms, among which the panel offers a choice.
func OneOf(name, title, help string, forms ...Any) Key[field.Value] {
	return holding("oneOf", forms, name, title, help)
}

// AnyOf is a value without a name, whose form follows from the rest of the file.
func AnyOf(forms ...Any) Key[field.Value] { return holding("anyOf", forms, "", "", "") }

// Length states how many entries a list has; a most of 0 sets no limit. Its reader enforces that,
// in words that suit the list.
func (k Key[T]) Length(least, most int) Key[T] {
	if least > 0 {
		k = k.With("minItems", least)
	}
	if most > 0 {
		k = k.With("maxItems", most)
	}
	return k
}

// Common entries of lists.
var (
	Real   = Number("", "", "")
	String = Text("", "", "")
	Null   = Value("", "", "").With("type", `"null"`)
	Pair   = ListOf(Real).Length(2, 2)
	Vector = ListOf(Real).Length(1, 0)
	Matrix = ListOf(Vector).Length(1, 0)
)
