package key

import (
	"slices"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
)

// Types is a registry of the forms that an object takes by its "type". Each has a T, such as the
// function that reads it. Name it in a [OneOf].
type Types[T any] struct {
	forms
	values map[string]T
}

type forms struct {
	shared Set
	usual  string
	all    []*rule
}

// Own stands, among the keys that all forms share, for those of each form. Without it they come last.
var Own Any = &rule{}

// NewTypes starts a registry whose forms all have the shared keys.
func NewTypes[T any](shared ...Any) *Types[T] {
	if !slices.ContainsFunc(shared, isOwn) {
		shared = append(shared, Own)
	}
	return &Types[T]{forms{shared: shared}, map[string]T{}}
}

func isOwn(k Any) bool {
	r, _ := k.(*rule)
	return r == Own
}

// Usual names the type of an object that has no "type".
func (t *Types[T]) Usual(name string) *Types[T] {
	t.usual = name
	return t
}

// Add registers a type. The panel offers types in the order of adding.
func (t *Types[T]) Add(name, title, help string, value T, keys ...Any) *Types[T] {
	return t.AddForms(value, Object(name, title, help, keys...))
}

// AddForms is [Types.Add] for a type with hints, or with several forms. The name of each is the
// type, and a file may give the keys of any.
func (t *Types[T]) AddForms(value T, forms ...Key[field.Object]) *Types[T] {
	for _, form := range forms {
		t.values[form.name] = value
		t.add(form.rule)
	}
	return t
}

func (f *forms) add(own *rule) {
	form, at := *own, slices.IndexFunc(f.shared, isOwn)
	kind := Value("type", "", "").withText("const", own.name)
	kind.required = own.name != f.usual
	form.members = newMembers(slices.Concat(Set{kind}, f.shared[:at], own.members.keys, f.shared[at+1:]), false)
	f.all = append(f.all, &form)
}

func (f *forms) rules() []*rule { return f.all }

// Names are the types, in the order of adding.
func (f *forms) Names() []string { return slices.Compact(seq.Map(f.all, (*rule).Name)) }

// Title is the label of a type.
func (f *forms) Title(name string) string {
	for _, form := range f.all {
		if form.name == name {
			return unquoted(form.json("title"))
		}
	}
	return ""
}

// Keys are those that an object of a type may have.
func (f *forms) Keys(name string) []string {
	var forms Set
	for _, form := range f.all {
		if form.name == name {
			forms.Add(form)
		}
	}
	return keysOf(forms)
}

// Overrides declares the keys of an object that revises one of these types: "type" and the keys of
// every form, none with a default.
func (f *forms) Overrides(help, none string) Set {
	keys := Set{Enum("type", "Type", help, f.Names()...).None(none)}
	for _, form := range f.all {
		for _, r := range form.members.keys.rules() {
			if slices.Contains(keys.names(), r.name) {
				continue
			}
			r = r.withDefault(nil).withText("x-gist", "").withText("description", help)
			if !slices.Contains(f.shared.names(), r.name) {
				r = r.when("type", form.name)
			}
			keys.Add(r)
		}
	}
	return keys
}

// Get is what was registered for a type.
func (t *Types[T]) Get(name string) (value T, found bool) {
	value, found = t.values[name]
	return value, found
}

// Type is the type of v and what was registered for it. It does not look at the other keys.
func (t *Types[T]) Type(v field.Value) (string, T) {
	if t.usual != "" && !v.Pick("type").Has("type") {
		return t.usual, t.values[t.usual]
	}
	return field.Type(v, t.values)
}

// Read is [Types.Type], and v as an object with the keys of that type.
func (t *Types[T]) Read(v field.Value) (string, T, field.Object) {
	name, value := t.Type(v)
	return name, value, v.Object(t.Keys(name)...)
}
