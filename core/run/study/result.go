package study

import (
	"fmt"
	"math"
	"strconv"

	"hearsay/core/author/export"
	"hearsay/core/base/wording"
)

// Result is an [*Ensemble] or a [*Sweep].
type Result interface {
	// CSV is the result as a table.
	CSV() []byte
	// Summary is the result in a sentence or two, to stand in for its picture.
	Summary() string
}

// Result sums up outcomes, which are by job. Those still nil are left out.
func (s *Study) Result(outcomes []*Outcome) Result {
	if s.IsSweep() {
		return s.Sweep(outcomes)
	}
	return s.Ensemble(outcomes)
}

// CSV has a row for each step, and a column for each statistic and run.
func (e *Ensemble) CSV() []byte {
	head := []string{"step", "mean square", "standard error", "10th percentile", "90th percentile"}
	columns := [][]float64{e.MeanSquare, e.StandardError, e.Lower, e.Upper}
	for _, path := range e.Paths {
		head, columns = append(head, fmt.Sprint("seed ", path.Seed)), append(columns, path.Squares)
	}
	var rows [][]string
	for i, k := range e.Steps {
		row := make([]string, len(head))
		row[0] = strconv.Itoa(k)
		for j, column := range columns {
			if i < len(column) {
				row[j+1] = export.Number(column[i])
			}
		}
		rows = append(rows, row)
	}
	return export.Table(head, rows)
}

// CSV has a row for each cell that is done.
func (s *Sweep) CSV() []byte {
	var head []string
	for _, axis := range s.Axes {
		head = append(head, axis.Path)
	}
	head = append(head, s.ErrorName, "runs diverged", "theorem", "refused")
	var rows [][]string
	for _, cell := range s.Cells {
		var row []string
		for _, value := range cell.Values {
			text := label(value)
			if _, ok := readNumber(text); !ok {
				text = export.Texts(text)[0]
			}
			row = append(row, text)
		}
		final := ""
		if cell.Error != nil {
			final = export.Number(*cell.Error)
		}
		if !cell.Pending {
			rows = append(rows, append(row, final, strconv.Itoa(cell.Diverged), string(cell.Verdict), export.Texts(cell.Refused)[0]))
		}
	}
	return export.Table(head, rows)
}

// Summary gives the last mean square and the slope, or the first divergence.
func (e *Ensemble) Summary() string {
	if e.Runs == 0 {
		return "No run has finished."
	}
	if len(e.Diverged) > 0 {
		d := e.Diverged[0]
		return fmt.Sprintf("%d of %d runs diverged, so the mean square ends early. Seed %d: %s", len(e.Diverged), e.Runs, d.Seed, d.Reason)
	}
	last := len(e.Steps) - 1
	text := fmt.Sprintf("The mean square goes from %s to %s at step %s.", wording.Figure(e.MeanSquare[0]), wording.Figure(e.MeanSquare[last]), wording.Grouped(e.Steps[last]))
	if e.Fit != nil {
		text += fmt.Sprintf(" From step %s on, its slope on log–log axes is %s.", wording.Grouped(e.Fit.From), wording.Figure(math.Round(100*e.Fit.Slope)/100))
	}
	return text
}

// Summary names the best cell, and counts those that diverged or were refused.
func (s *Sweep) Summary() string {
	var best *Cell
	var diverged, refused int
	for i, cell := range s.Cells {
		switch {
		case cell.Refused != "":
			refused++
		case cell.Diverged > 0:
			diverged++
		case cell.Error != nil && (best == nil || *cell.Error < *best.Error):
			best = &s.Cells[i]
		}
	}
	text := "No run has reached its last step."
	if best != nil {
		var settings []string
		for i, value := range best.Values {
			settings = append(settings, s.Axes[i].Name()+" = "+label(value))
		}
		text = fmt.Sprintf("The smallest %s is %s, with %s.", s.ErrorName, wording.Figure(*best.Error), wording.List(settings))
	}
	if diverged > 0 {
		text += fmt.Sprintf(" Runs diverged in %d of %d cells.", diverged, len(s.Cells))
	}
	if refused > 0 {
		text += fmt.Sprintf(" The scenario was refused in %d of %d cells.", refused, len(s.Cells))
	}
	return text
}
