package field

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"hearsay/core/base/refusal"

	"github.com/tidwall/gjson"
)

// Value is one value of a file, or the absence of an optional key.
type Value struct {
	doc     *document
	json    gjson.Result
	missing string // for an absent key, its name; json is then the object that lacks it
}

// Failf refuses the file because of v. It does not return.
func (v Value) Failf(format string, args ...any) {
	refusal.Raise(errorAt(v.doc.text, v.json.Index, v.doc.pathTo(v.json.Index), fmt.Sprintf(format, args...)))
}

// Expected refuses v, saying what was found and what should stand there. It does not return.
func (v Value) Expected(format string, args ...any) {
	wanted := fmt.Sprintf(format, args...)
	if !v.Exists() {
		v.Failf("the key %q is missing, expected %s", v.missing, wanted)
	}
	v.Failf("found %s, expected %s", excerpt(v.json.Raw), wanted)
}

// Excerpt is the start of v as the file has it, short enough for a message.
func (v Value) Excerpt() string { return excerpt(v.Raw()) }

// Exists reports whether the key was given.
func (v Value) Exists() bool { return v.missing == "" }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.Exists() && v.json.Type == gjson.Null }

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool { return v.Exists() && v.json.Type == gjson.Number }

// IsText reports whether v is a string.
func (v Value) IsText() bool { return v.Exists() && v.json.Type == gjson.String }

// IsList reports whether v is an array.
func (v Value) IsList() bool { return v.Exists() && v.json.IsArray() }

// IsObject reports whether v is an object.
func (v Value) IsObject() bool { return v.Exists() && v.json.IsObject() }

// Raw is v as JSON text, or "" if it is absent.
func (v Value) Raw() string {
	if !v.Exists() {
		return ""
	}
	return v.json.Raw
}

// Or is v, or for an absent key the value that fallback writes in JSON. A refusal of the
// fallback points at the object that lacks the key.
func (v Value) Or(fallback string) Value {
	if v.Exists() {
		return v
	}
	json := gjson.Parse(fallback)
	json.Index = v.json.Index
	return Value{doc: v.doc, json: json}
}

// MaxNumber bounds every number in a file, so that squares and sums of them stay finite.
const MaxNumber = 1e100

// MaxWhole is the end of the range in which JSON numbers are whole and distinct.
const MaxWhole = 1<<53 - 1

// Number is v as a number of size at most MaxNumber.
func (v Value) Number() float64 {
	if !v.IsNumber() {
		v.Expected("a number")
	}
	if math.Abs(v.json.Num) > MaxNumber {
		v.Expected("a number within the limit of ±%g", MaxNumber)
	}
	return v.json.Num
}

// Positive is v as a number above zero.
func (v Value) Positive() float64 { return v.Above(0) }

// Above is v as a number of more than lo.
func (v Value) Above(lo float64) float64 {
	if !v.IsNumber() || v.Number() <= lo {
		v.Expected("a number above %g", lo)
	}
	return v.json.Num
}

// AtLeast is v as a number of lo or more.
func (v Value) AtLeast(lo float64) float64 {
	if !v.IsNumber() || v.Number() < lo {
		v.Expected("a number of at least %g", lo)
	}
	return v.json.Num
}

// Between is v as a number from lo to hi, ends included.
func (v Value) Between(lo, hi float64) float64 {
	if !v.IsNumber() || v.json.Num < lo || v.json.Num > hi {
		v.Expected("a number from %g to %g", lo, hi)
	}
	return v.json.Num
}

// Int is v as a whole number from lo to hi, however written: 100000, 1e5 or 100000.0.
func (v Value) Int(lo, hi int) int {
	x := v.json.Num
	if v.IsNumber() && x > float64(hi) {
		v.Expected("a whole number from %d to the limit of %d", lo, hi)
	}
	if !v.IsNumber() || x != math.Trunc(x) || x < float64(lo) {
		v.Expected("a whole number from %d to %d", lo, hi)
	}
	return int(x)
}

// Bool is v as true or false.
func (v Value) Bool() bool {
	if !v.Exists() || !v.json.IsBool() {
		v.Expected("true or false")
	}
	return v.json.Bool()
}

// Text is v as a string.
func (v Value) Text() string {
	if !v.IsText() {
		v.Expected("text in double quotes")
	}
	return strings.Clone(v.json.Str) // a slice would keep the whole file alive
}

// Choice is the one of names that v spells, in any letter case.
func (v Value) Choice(names ...string) string {
	if !v.IsText() {
		v.Expected("%s", oneOf(names))
	}
	for _, name := range names {
		if strings.EqualFold(name, v.json.Str) {
			return name
		}
	}
	v.Failf("found %s; %s", excerpt(v.json.Raw), Suggest(v.json.Str, names))
	return ""
}

// Items yields the entries of a list with their positions, without holding them all.
func (v Value) Items() iter.Seq2[int, Value] { return v.eachItem }

// eachItem is a method, so that Items is inlined and a loop over it allocates nothing.
func (v Value) eachItem(yield func(int, Value) bool) {
	if !v.IsList() {
		v.Expected("a list")
	}
	v.doc.forEach(v.json, func(key, item gjson.Result) bool {
		return yield(int(key.Num), Value{doc: v.doc, json: item})
	})
}

// Len is the number of entries in a list.
func (v Value) Len() int {
	if !v.IsList() {
		v.Expected("a list")
	}
	return v.doc.length(v.json)
}

// AtMost is v, a list of no more than so many of some things.
func (v Value) AtMost(most int, things string) Value {
	if count := v.Len(); count > most {
		v.Failf("found %d %s, past the limit of %d", count, things, most)
	}
	return v
}

// Each reads every entry of a list.
func Each[T any](list Value, read func(Value) T) (all []T) {
	for _, item := range list.Items() {
		all = append(all, read(item))
	}
	return all
}

// First is the first entry of a list, which must have one.
func (v Value) First() Value {
	for _, item := range v.Items() {
		return item
	}
	v.Expected("a list with at least one entry")
	return v
}

// AppendNumbers appends v, a list of numbers, to dst.
func (v Value) AppendNumbers(dst []float64) []float64 {
	if !v.IsList() {
		v.Expected("a list of numbers")
	}
	for _, item := range v.Items() {
		dst = append(dst, item.Number())
	}
	return dst
}

// Numbers is v as a list of exactly n numbers.
func (v Value) Numbers(n int) []float64 {
	if !v.IsList() || v.Len() != n {
		v.Expected("a list of %d numbers", n)
	}
	return v.AppendNumbers(make([]float64, 0, n))
}

// RefuseNewer refuses v, the format version of a kind of file, if it is above newest. Call it before
// [Value.Object], since a newer format may have new keys.
func (v Value) RefuseNewer(kind string, newest int) {
	if v.IsNumber() && v.Number() > float64(newest) {
		v.Failf("the %s has format version %s, and this release of Hearsay reads up to version %d; use a newer release", kind, v.Raw(), newest)
	}
}
