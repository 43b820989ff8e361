package study

import (
	"fmt"
	"math"
	"strconv"
	"strings"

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
	if s.Notices() != nil {
		head = append(head, "notices")
	}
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
			row = append(row, final, strconv.Itoa(cell.Diverged), string(cell.Verdict))
			rows = append(rows, append(row, export.Texts(cell.Refused, strings.Join(cell.Notices, " "))...)[:len(head)])
		}
	}
	return export.Table(head, rows)
}

// Summary gives the last mean square and its slope or level, or the first divergence.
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
	if e.Plateau != nil {
		text += fmt.Sprintf(" From step %s on, it stays near %s.", wording.Grouped(e.Plateau.From), wording.Figure(wording.Round(e.Plateau.Level, 2)))
	}
	return text
}

// Summary names the best cell, counts those that diverged or were refused, and says what else changed.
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
		text = fmt.Sprintf("The smallest %s is %s, with %s.", s.ErrorName, wording.Figure(*best.Error), s.settingsOf(*best))
	}
	if diverged > 0 {
		text += fmt.Sprintf(" Runs diverged in %d of %d cells.", diverged, len(s.Cells))
	}
	if refused > 0 {
		text += fmt.Sprintf(" The scenario was refused in %d of %d cells.", refused, len(s.Cells))
	}
	const most = 3
	notices := s.Notices()
	if more := len(notices) - most; more > 0 {
		notices = append(notices[:most], fmt.Sprintf("The CSV has %s of this kind.", wording.Count(more, "more notice")))
	}
	return strings.Join(append([]string{text}, notices...), " ")
}
