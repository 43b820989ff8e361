package study

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
)

// Sweep is the final error for each combination of settings, as `hearsay sweep` prints it.
type Sweep struct {
	Runs      int    `json:"runs"` // for each cell
	ErrorName string `json:"error"`
	Axes      []Axis `json:"settings"`
	Cells     []Cell `json:"cells"` // the first setting varies fastest
}

// Cell is one combination of settings.
type Cell struct {
	Values []json.RawMessage `json:"values"`
	// Error is the root of the mean, over seeds and nodes, of the squared error at the last step.
	// It is nil if any run diverged, as a mean of the survivors would hide that.
	Error         *float64 `json:"error"`
	StandardError *float64 `json:"standardError"` // of Error; nil for a single run
	Start         float64  `json:"start"`         // the error at step 0
	Diverged      int      `json:"diverged"`      // runs
	Refused       string   `json:"refused,omitempty"`
	Notices       []string `json:"notices,omitempty"` // what else its settings changed, or what overrides them
	Coverage
	*Facts        // nil until its first run is done, or if it is refused
	Curve  *Curve `json:"curve,omitempty"` // nil until all are

	Pending bool `json:"-"` // some of its runs are not done
	Job     int  `json:"-"` // the run that stands for it: the first that diverged, or else the first
}

// Sweep sums up outcomes, which are by job. Those still nil leave their cells pending.
func (s *Study) Sweep(outcomes []*Outcome) *Sweep {
	sweep := &Sweep{Runs: s.runs, ErrorName: s.measure.Name(), Axes: s.axes, Cells: make([]Cell, s.cells())}
	for i := range sweep.Cells {
		cell, runs := &sweep.Cells[i], s.runsOf(i, outcomes)
		cell.Values, cell.Job = s.valuesOf(i), i*s.runs
		if cell.note(runs); !cell.Pending && cell.Facts != nil {
			cell.sum(newCurve(s.measured(cell.Steps), cell.Nodes, runs))
			cell.Curve.Expectation = s.expectationOf(i, outcomes)
		}
	}
	return sweep
}

// note takes down what the runs say of themselves.
func (c *Cell) note(runs []*Outcome) {
	for _, run := range runs {
		if run == nil {
			c.Pending = true
			continue
		}
		if run.Coverage != nil {
			c.Coverage, c.Facts, c.Notices = *run.Coverage, run.Facts, run.Notices
		}
		if c.Refused = run.Refused; len(run.Squares) == 0 {
			return
		}
		c.Start = math.Sqrt(run.Squares[0])
		if run.Diverged != nil {
			if c.Diverged++; c.Diverged == 1 {
				c.Job = run.Job
			}
		}
	}
}

func (c *Cell) sum(curve *Curve) {
	last := len(curve.Steps) - 1
	if c.Curve = curve; len(curve.MeanSquare) <= last {
		return
	}
	c.Error = new(math.Sqrt(curve.MeanSquare[last]))
	if curve.StandardError != nil && *c.Error > 0 {
		c.StandardError = new(curve.StandardError[last] / (2 * *c.Error)) // d√m = dm / 2√m
	}
}

// Slope is that of log mean square against log k, with its standard error. It is 0 for a curve
// that ends flat, and nil for one that bends or is unfinished.
func (c *Cell) Slope() (slope *float64, standardError float64) {
	switch {
	case c.Curve != nil && c.Curve.Fit != nil:
		return &c.Curve.Fit.Slope, c.Curve.Fit.StandardError
	case c.Curve != nil && c.Curve.Plateau != nil:
		return new(0.0), 0
	}
	return nil, 0
}

// Lines are the curves of the cells, named by their values. That of an unfinished cell is empty.
func (s *Sweep) Lines() (lines []Line) {
	for _, cell := range s.Cells {
		line := Line{strings.Join(seq.Map(cell.Values, words), ", "), cell.Curve, cell.Diverged > 0, cell.Job}
		if line.Curve == nil {
			line.Curve, line.Job = &Curve{}, -1
		}
		lines = append(lines, line)
	}
	return lines
}

// InWords gives each setting of a cell, such as "width of the kernel = 0.5".
func (s *Sweep) InWords(cell Cell) (settings []string) {
	for i, value := range cell.Values {
		settings = append(settings, s.Axes[i].Title+" = "+words(value))
	}
	return settings
}

// Notices are those of the cells, each once. One that is not of every cell names the first that has it.
func (s *Sweep) Notices() (notices []string) {
	counts, done := map[string]int{}, 0
	for _, cell := range s.Cells {
		if cell.Verdict != "" {
			done++
		}
		for _, notice := range cell.Notices {
			counts[notice]++
		}
	}
	for _, cell := range s.Cells {
		for _, notice := range cell.Notices {
			switch count := counts[notice]; {
			case count == done:
				notices = append(notices, notice)
			case count == 1:
				notices = append(notices, fmt.Sprintf("With %s: %s", describe(s.Axes, cell.Values), notice))
			case count > 1:
				notices = append(notices, fmt.Sprintf("With %s, and in %s more: %s", describe(s.Axes, cell.Values), wording.Count(count-1, "cell"), notice))
			}
			delete(counts, notice)
		}
	}
	return notices
}
