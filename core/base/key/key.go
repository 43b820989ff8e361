// Package key declares the keys of a file format, each once and beside the code that reads it.
//
// A declaration holds a key's name, title, help, range, default and hints for the Settings panel.
// The reader takes what it accepts from there, and [Schema] writes the same facts as a JSON Schema.
// Refusals are those of package field.
package key

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"hearsay/core/base/field"
	"hearsay/core/base/wording"
)

// Key declares a value that is read as a T. Its methods answer a changed copy, so one key may be
// the start of several. A list's entries and the alternatives of a value are keys without a name.
type Key[T any] struct {
	*rule
	read func(*rule, field.Value) T
}

// Any is a [Key] of any type, or a [Set] or [Types], which stand for all that they hold.
type Any interface{ rules() []*rule }

// rule is a declaration, whatever it is read as.
type rule struct {
	name     string
	keywords []keyword
	required bool
	lo, hi   float64 // of a number
	above    bool    // lo itself is refused
	members  *members
}

// keyword is one entry of a schema: JSON, or else the rules that stand under it.
type keyword struct {
	name, json string
	under      Set
}

func (r *rule) rules() []*rule { return []*rule{r} }

// Name is the key as a file spells it.
func (r *rule) Name() string { return r.name }

// Given reports whether o has the key.
func (r *rule) Given(o field.Object) bool { return o.Has(r.name) }

// At is the key's value in o as the file has it, perhaps absent: the place to point a refusal at.
func (r *rule) At(o field.Object) field.Value { return o.Get(r.name) }

// Peek is [Key.At] in an object whose other keys have not been checked.
func (r *rule) Peek(object field.Value) field.Value { return object.Pick(r.name).Get(r.name) }

// In reads the key in o, or its default.
func (k Key[T]) In(o field.Object) T { return k.Read(o.Get(k.name)) }

// Or reads the key in o, with a default that depends on other values.
func (k Key[T]) Or(o field.Object, fallback T) T {
	if !k.Given(o) {
		return fallback
	}
	return k.In(o)
}

// Read reads v, or the default if v is absent.
func (k Key[T]) Read(v field.Value) T {
	if !v.Exists() {
		if fallback := k.json("default"); fallback != "" {
			v = v.Or(fallback)
		}
	}
	return k.read(k.rule, v)
}

func (r *rule) json(name string) string {
	for _, word := range r.keywords {
		if word.name == name {
			return word.json
		}
	}
	return ""
}

// revised is a copy of r with one keyword set, or removed if it is empty.
func (r *rule) revised(word keyword) *rule {
	other := *r
	other.keywords = slices.DeleteFunc(slices.Clone(r.keywords), func(old keyword) bool { return old.name == word.name })
	if word.json != "" || word.under != nil {
		other.keywords = append(other.keywords, word)
	}
	return &other
}

// with sets a keyword to the JSON that value prints as.
func (r *rule) with(name string, value any) *rule {
	return r.revised(keyword{name: name, json: fmt.Sprint(value)})
}

func (r *rule) withText(name, text string) *rule {
	if text == "" {
		return r.with(name, "")
	}
	return r.with(name, strconv.Quote(text))
}

func (r *rule) as(name, title, help string) *rule {
	r = r.withText("title", title).withText("description", help)
	r.name = name
	return r
}

func declare(kind, name, title, help string) *rule {
	return (&rule{lo: math.Inf(-1), hi: math.Inf(1)}).as(name, title, help).withText("type", kind)
}

// Number declares a number.
func Number(name, title, help string) Key[float64] {
	return Key[float64]{declare("number", name, title, help), readNumber}
}

func readNumber(r *rule, v field.Value) float64 {
	switch {
	case r.above:
		return v.Above(r.lo)
	case !math.IsInf(r.hi, 0):
		return v.Between(r.lo, r.hi)
	case !math.IsInf(r.lo, 0):
		return v.AtLeast(r.lo)
	}
	return v.Number()
}

// Int declares a whole number.
func Int(name, title, help string) Key[int] {
	return Key[int]{declare("integer", name, title, help), func(r *rule, v field.Value) int {
		return v.Int(int(max(r.lo, -field.MaxWhole)), int(min(r.hi, field.MaxWhole)))
	}}
}

// Bool declares true or false.
func Bool(name, title, help string) Key[bool] {
	return Key[bool]{declare("boolean", name, title, help), func(_ *rule, v field.Value) bool { return v.Bool() }}
}

// Text declares a string.
func Text(name, title, help string) Key[string] {
	return Key[string]{declare("string", name, title, help), func(_ *rule, v field.Value) string { return v.Text() }}
}

// Enum declares one of some names, which a file may spell in any letter case.
func Enum(name, title, help string, names ...string) Key[string] {
	return Key[string]{declare("", name, title, help).with("enum", quoted(names)), func(_ *rule, v field.Value) string { return v.Choice(names...) }}
}

// As is k under another name, title and help.
func (k Key[T]) As(name, title, help string) Key[T] { return k.to(k.as(name, title, help)) }

// Help is k with other help.
func (k Key[T]) Help(help string) Key[T] { return k.to(k.withText("description", help)) }

// Between limits a number to the range from lo to hi, ends included.
func (k Key[T]) Between(lo, hi float64) Key[T] {
	r := k.from("minimum", lo).with("maximum", wording.Exact(hi))
	r.hi = hi
	return k.to(r)
}

// AtLeast limits a number to lo or more.
func (k Key[T]) AtLeast(lo float64) Key[T] { return k.to(k.from("minimum", lo)) }

// Above limits a number to more than lo.
func (k Key[T]) Above(lo float64) Key[T] { return k.to(k.from("exclusiveMinimum", lo)) }

func (r *rule) from(name string, lo float64) *rule {
	r = r.with(name, wording.Exact(lo))
	r.lo, r.above = lo, name != "minimum"
	return r
}

// Default is what is read where the key is left out: a number, a bool, the text of a [Text] or an
// [Enum], or else JSON. nil takes a default away.
func (k Key[T]) Default(value any) Key[T] { return k.to(k.withDefault(value)) }

func (r *rule) withDefault(value any) *rule {
	if text, ok := value.(string); ok && (r.json("type") == `"string"` || r.json("enum") != "") {
		value = strconv.Quote(text)
	} else if value == nil {
		value = ""
	}
	return r.with("default", value)
}

// Required marks a key that its object must have. Reading a key that is absent and has no default
// refuses the file.
func (k Key[T]) Required() Key[T] {
	other := *k.rule
	other.required = true
	return k.to(&other)
}

// With sets any other keyword of JSON Schema, to the JSON that value prints as. The reader of the
// key must enforce it.
func (k Key[T]) With(keyword string, value any) Key[T] { return k.to(k.with(keyword, value)) }

func (k Key[T]) to(r *rule) Key[T] { return Key[T]{r, k.read} }
