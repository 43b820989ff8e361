package key

import (
	"fmt"
	"strconv"

	"hearsay/core/base/wording"
)

// The methods of this file shape the Settings panel, through the schema's keywords that start with x-.

// Slider is the range that is worth exploring. A typed value may lie outside it.
func (k Key[T]) Slider(lo, hi float64) Key[T] { return k.slider(lo, hi, "") }

// LogSlider is [Key.Slider] on a logarithmic scale.
func (k Key[T]) LogSlider(lo, hi float64) Key[T] { return k.slider(lo, hi, `,"log":true`) }

// LogSliderIn is [Key.LogSlider] in a unit: the domain's "side", or "a" or "b" for the scale at
// which that gain's term is 1.
func (k Key[T]) LogSliderIn(unit string, lo, hi float64) Key[T] {
	return k.slider(lo, hi, `,"log":true,"unit":`+strconv.Quote(unit))
}

func (k Key[T]) slider(lo, hi float64, more string) Key[T] {
	return k.With("x-slider", fmt.Sprintf(`{"min":%s,"max":%s%s}`, wording.Exact(lo), wording.Exact(hi), more))
}

// Chance makes a number a probability, with its range and slider.
func (k Key[T]) Chance() Key[T] { return k.Between(0, 1).Slider(0, 1) }

// Section is the part of the panel that holds the setting.
func (k Key[T]) Section(title string) Key[T] { return k.to(k.withText("x-section", title)) }

// Gist is what the section's heading says of the setting, with %s for its value.
func (k Key[T]) Gist(format string) Key[T] { return k.to(k.withText("x-gist", format)) }

// Look is a way of showing a setting.
type Look string

// The looks.
const (
	Never   Look = "never"
	Flat    Look = "flat"    // an object without a heading
	Formula Look = "formula" // text that is a formula
	Rows    Look = "rows"    // a row on each line
	Summary Look = "summary" // data, which are counted and not listed
	IfGiven Look = "given"   // a form that a file may have, but that cannot be chosen
)

// Show sets how the setting looks.
func (k Key[T]) Show(look Look) Key[T] { return k.to(k.withText("x-show", string(look))) }

// Label stands beside the value of a chosen form.
func (k Key[T]) Label(label string) Key[T] { return k.to(k.withText("x-label", label)) }

// None names the option that leaves the key out.
func (k Key[T]) None(option string) Key[T] { return k.to(k.withText("x-none", option)) }

// When shows the setting only while another key of its object has a value, or is absent if that is "".
func (k Key[T]) When(other, value string) Key[T] { return k.to(k.when(other, value)) }

func (r *rule) when(other, value string) *rule {
	if value == "" {
		return r.with("x-when", fmt.Sprintf(`{%q:null}`, other))
	}
	return r.with("x-when", fmt.Sprintf(`{%q:%q}`, other, value))
}

// Axes offers a form only on a line (1) or a plane (2).
func (k Key[T]) Axes(count int) Key[T] { return k.With("x-axes", count) }

// Example is the JSON that a required key starts from.
func (k Key[T]) Example(json string) Key[T] { return k.With("examples", "["+json+"]") }

// Start names the function of package edit that makes a starting value which depends on the rest
// of the file.
func (k Key[T]) Start(starter string) Key[T] { return k.to(k.withText("x-start", starter)) }

// Each marks a list with an entry for each "node", or for each entry of another key.
func (k Key[T]) Each(of string) Key[T] { return k.to(k.withText("x-each", of)) }

// NoCarry marks a key that a change of type drops.
func (k Key[T]) NoCarry() Key[T] { return k.With("x-carry", false) }

// Fresh names the settings, by path, that start afresh when this form changes.
func (k Key[T]) Fresh(paths ...string) Key[T] { return k.With("x-fresh", quoted(paths)) }
