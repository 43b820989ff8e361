package study

import (
	"encoding/json"
	"fmt"
	"math"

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
	Error    *float64 `json:"error"`
	Start    float64  `json:"start"`    // the same at step 0
	Diverged int      `json:"diverged"` // runs
	Refused  string   `json:"refused,omitempty"`
	Notices  []string `json:"notices,omitempty"` // what else its settings changed, or what overrides them
	Coverage

	Pending bool `json:"-"` // some of its runs are not done
	Job     int  `json:"-"` // the run that stands for it: the first that diverged, or else the first
}

// Sweep sums up outcomes, which are by job. Those still nil leave their cells pending.
func (s *Study) Sweep(outcomes []*Outcome) *Sweep {
	sweep := &Sweep{Runs: s.runs, ErrorName: s.errorName, Axes: s.axes, Cells: make([]Cell, s.cells())}
	for i := range sweep.Cells {
		cell := &sweep.Cells[i]
		for axis, choice := range s.choices(i) {
			cell.Values = append(cell.Values, s.axes[axis].Values[choice])
		}
		cell.Job = i * s.runs
		cell.sum(outcomes[cell.Job:][:s.runs])
	}
	return sweep
}

func (c *Cell) sum(runs []*Outcome) {
	mean := 0.0
	for _, run := range runs {
		if run == nil {
			c.Pending = true
			continue
		}
		if run.Coverage != nil {
			c.Coverage, c.Notices = *run.Coverage, run.Notices
		}
		if c.Refused = run.Refused; len(run.Squares) == 0 {
			return
		}
		c.Start = math.Sqrt(run.Squares[0])
		mean += run.Squares[len(run.Squares)-1] / float64(len(runs))
		if run.Diverged != nil {
			if c.Diverged++; c.Diverged == 1 {
				c.Job = run.Job
			}
		}
	}
	if !c.Pending && c.Diverged == 0 {
		c.Error = new(math.Sqrt(mean))
	}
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
				notices = append(notices, fmt.Sprintf("With %s: %s", s.settingsOf(cell), notice))
			case count > 1:
				notices = append(notices, fmt.Sprintf("With %s, and in %s more: %s", s.settingsOf(cell), wording.Count(count-1, "cell"), notice))
			}
			delete(counts, notice)
		}
	}
	return notices
}

func (s *Sweep) settingsOf(cell Cell) string {
	var settings []string
	for i, value := range cell.Values {
		settings = append(settings, s.Axes[i].Name()+" = "+label(value))
	}
	return wording.List(settings)
}
