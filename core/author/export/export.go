// Package export writes the numbers of a frame as CSV, with all their digits.
package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
)

// Curves has a row for each grid point or component: the place, the truth if it is known, and
// the estimate of each node and each overlay.
func Curves(f *frame.Frame) []byte {
	space := f.Space
	var header []string
	var place func(i int) []string
	switch x, y := cmp.Or(space.Labels.X, "x"), cmp.Or(space.Labels.Y, "y"); space.Shape {
	case geometry.Line:
		header, place = []string{x}, func(i int) []string { return numbers(space.X[i]) }
	case geometry.Plane:
		header, place = []string{x, y}, func(i int) []string { return numbers(space.X[i%len(space.X)], space.Y[i/len(space.X)]) }
	default:
		header, place = []string{"component"}, func(i int) []string { return Texts(space.Names[i]) }
	}
	var columns [][]float64
	add := func(name string, values []float64) {
		if values != nil {
			header, columns = append(header, name), append(columns, values)
		}
	}
	add("truth", f.Truth)
	for node, estimate := range f.Estimates {
		add(nodeName(f, node), estimate)
	}
	for _, overlay := range f.Overlays {
		add(overlay.Name, overlay.Estimate)
	}
	s := newSheet(header)
	for i := range space.Size() {
		row := place(i)
		for _, column := range columns {
			row = append(row, Number(column[i]))
		}
		s.add(row)
	}
	return s.bytes()
}

// History has a row for each recorded step of the network, then of each overlay.
func History(f *frame.Frame) []byte {
	header := []string{"learner", "step", "disagreement", "numbers sent"}
	always := len(header)
	if f.Errors != nil {
		header = append(header, "worst "+f.ErrorName, "mean "+f.ErrorName)
	}
	shared := len(header) // overlays have only these
	for _, trace := range f.Traces {
		header = append(header, trace.Name)
	}
	if len(f.History) > 0 {
		for node := range f.History[0].Errors {
			header = append(header, f.ErrorName+" of "+nodeName(f, node))
		}
	}
	last := len(header) // every learner has the columns from here on
	header = append(header, "bits sent")
	var measures []frame.Measure
	for _, m := range []frame.Measure{frame.HilbertNorm, frame.HeldOutRMS} {
		if len(f.History) > 0 && f.History[0].In(m) != nil && m.Name() != f.ErrorName {
			measures, header = append(measures, m), append(header, "worst "+m.Name(), "mean "+m.Name())
		}
	}
	s := newSheet(header)
	add := func(learner string, history []frame.Point, columns int) {
		for _, p := range history {
			cells := append(Texts(learner), strconv.Itoa(p.Step), Number(p.Disagreement), Number(p.Sent))
			if f.Errors != nil {
				cells = append(cells, numbers(p.Worst, p.Mean)...)
			}
			row := make([]string, len(header))
			copy(row[:columns], slices.Concat(cells, numbers(p.Traces...), numbers(p.Errors...)))
			row[last] = Number(p.Bits)
			for i, m := range measures {
				if spread := p.In(m); spread != nil {
					copy(row[last+1+2*i:], numbers(spread.Worst, spread.Mean))
				}
			}
			s.add(row)
		}
	}
	add("network", f.History, last)
	for _, overlay := range f.Overlays {
		if overlay.Unscored {
			add(overlay.Name, overlay.History, always)
		} else {
			add(overlay.Name, overlay.History, shared)
		}
	}
	return s.bytes()
}

func nodeName(f *frame.Frame, node int) string {
	name := f.Network.Names[node]
	if _, err := strconv.Atoi(name); err == nil {
		return "node " + name
	}
	return name
}

// Number is x with all its digits.
func Number(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func numbers(values ...float64) []string { return seq.Map(values, Number) }

// Texts puts an apostrophe wherever a spreadsheet could take text for a formula: at the start of
// a cell, and after the separators of other locales.
func Texts(values ...string) []string { return seq.Map(values, guarded) }

func guarded(value string) string {
	var cell strings.Builder
	starting := true
	for _, r := range value {
		if starting && strings.ContainsRune("=+-@", r) {
			cell.WriteByte('\'')
		}
		cell.WriteRune(r)
		starting = strings.ContainsRune(";\t\r\n", r) || starting && (unicode.IsSpace(r) || r == '"')
	}
	return cell.String()
}

// Table is a header, which it guards, and rows whose text has been through [Texts].
func Table(header []string, rows [][]string) []byte {
	s := newSheet(header)
	for _, row := range rows {
		s.add(row)
	}
	return s.bytes()
}

// sheet is a CSV file in memory, so writing to it cannot fail.
type sheet struct {
	content bytes.Buffer
	writer  *csv.Writer
}

func newSheet(header []string) *sheet {
	s := &sheet{}
	s.writer = csv.NewWriter(&s.content)
	s.add(Texts(header...))
	return s
}

func (s *sheet) add(row []string) { _ = s.writer.Write(row) }

// bytes starts with a byte-order mark only where Excel needs one: for text beyond ASCII.
func (s *sheet) bytes() []byte {
	s.writer.Flush()
	if content := s.content.Bytes(); utf8.RuneCount(content) < len(content) {
		return append([]byte("\ufeff"), content...)
	}
	return s.content.Bytes()
}
