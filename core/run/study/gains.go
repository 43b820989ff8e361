package study

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// SideEffect is a quantity that no setting names, but that differs from cell to cell.
type SideEffect struct {
	Name      string
	Values    []float64 // by cell; NaN where it is unknown
	Low, High float64
}

// MovedGains are those of a(0) and b(0) that follow the settings, as defaults do. That can cancel
// a setting: b shrinks just as the weight of the links grows.
func (s *Sweep) MovedGains() []SideEffect {
	var moved []SideEffect
	if !s.sets("gains.a") {
		moved = s.appendIfMoved(moved, "a(0)", func(f *Facts) float64 { return f.Gains.A.At(0) })
	}
	if !s.sets("gains.b") {
		moved = s.appendIfMoved(moved, "b(0)", func(f *Facts) float64 { return f.Gains.B.At(0) })
	}
	return moved
}

// SideEffects are λ₂, if it moved, and the gains that did.
func (s *Sweep) SideEffects() []SideEffect {
	return append(s.appendIfMoved(nil, "λ₂", func(f *Facts) float64 { return f.Lambda2 }), s.MovedGains()...)
}

func (s *Sweep) sets(path string) bool {
	return slices.ContainsFunc(s.Axes, func(a Axis) bool {
		return slices.ContainsFunc(a.paths, func(swept string) bool { return overlap(swept, path) })
	})
}

func (s *Sweep) appendIfMoved(all []SideEffect, name string, value func(*Facts) float64) []SideEffect {
	const rounding = 1e-6
	e := SideEffect{Name: name, Low: math.Inf(1), High: math.Inf(-1)}
	for _, cell := range s.Cells {
		v := math.NaN()
		if cell.Facts != nil {
			v = value(cell.Facts)
			e.Low, e.High = min(e.Low, v), max(e.High, v)
		}
		e.Values = append(e.Values, v)
	}
	if e.High > e.Low*(1+rounding) {
		return append(all, e)
	}
	return all
}

// Range is such as "b(0) from 0.01 to 0.5".
func (e SideEffect) Range() string {
	return fmt.Sprintf("%s from %s to %s", e.Name, wording.Figure(e.Low), wording.Figure(e.High))
}

// GainsNote says which gains moved with the settings, or is "" if none did.
func (s *Sweep) GainsNote() string {
	ranges := seq.Map(s.MovedGains(), SideEffect.Range)
	if ranges == nil {
		return ""
	}
	return fmt.Sprintf("The gains differ between cells: %s. A default gain follows each cell's graph and problem.", strings.Join(ranges, ", "))
}
