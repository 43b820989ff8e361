package study

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/wording"
)

// Result is an [*Ensemble] or a [*Sweep].
type Result interface {
	// CSV is the result as a table.
	CSV() []byte
	// Summary is the result in a sentence or two, to stand in for its picture.
	Summary() string
	// Lines are its curves.
	Lines() []Line
}

// Result sums up outcomes, which are by job. Those still nil are left out.
func (s *Study) Result(outcomes []*Outcome) Result {
	if s.IsSweep() {
		return s.Sweep(outcomes)
	}
	return s.Ensemble(outcomes)
}

// Summary gives the last mean square and its slope or level, or the first divergence.
func (e *Ensemble) Summary() string {
	if e.Runs == 0 {
		return "No run has finished."
	}
	sentences := []string{e.ownSummary()}
	var ends []string
	for _, other := range e.Comparisons {
		if len(other.Diverged) > 0 {
			sentences = append(sentences, fmt.Sprintf("With %s, %s diverged.", other.Name, wording.Count(len(other.Diverged), "run")))
		} else if reached := len(other.MeanSquare); reached > 0 {
			ends = append(ends, wording.Figure(other.MeanSquare[reached-1])+" with "+other.Name)
		}
	}
	if ends != nil {
		sentences = append(sentences, "It ends at "+wording.List(ends)+".")
	}
	return strings.Join(sentences, " ")
}

// ForecastNotes say why curves have no forecast, or one that ends early. Each reason stands once.
func ForecastNotes(r Result) (notes []string) {
	lines, names := r.Lines(), map[string][]string{}
	for _, line := range lines {
		if reason := line.NoForecast; reason != "" && !slices.Contains(notes, reason) {
			notes = append(notes, reason)
		}
		names[line.NoForecast] = append(names[line.NoForecast], strconv.Quote(line.Name))
	}
	for i, reason := range notes {
		if len(names[reason]) < len(lines) {
			notes[i] = fmt.Sprintf("For %s, %s", wording.List(names[reason]), strings.ToLower(reason[:1])+reason[1:])
		}
	}
	return notes
}

func (e *Ensemble) ownSummary() string {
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
		text = fmt.Sprintf("The smallest %s is %s, with %s.", s.ErrorName, wording.Figure(*best.Error), wording.List(s.InWords(*best)))
	}
	if diverged > 0 {
		text += fmt.Sprintf(" Runs diverged in %d of %d cells.", diverged, len(s.Cells))
	}
	if refused > 0 {
		text += fmt.Sprintf(" The scenario was refused in %d of %d cells.", refused, len(s.Cells))
	}
	if note := s.GainsNote(); note != "" {
		text += " " + note
	}
	const most = 3
	notices := s.Notices()
	if more := len(notices) - most; more > 0 {
		notices = append(notices[:most], fmt.Sprintf("The CSV has %s of this kind.", wording.Count(more, "more notice")))
	}
	return strings.Join(append([]string{text}, notices...), " ")
}
