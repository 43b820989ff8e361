package study

// Ensemble is one scenario under many seeds, as `hearsay run --runs` prints it.
type Ensemble struct {
	Runs      int    `json:"runs"`
	ErrorName string `json:"error"` // what is squared, and averaged over the nodes
	Method
	Paths       []Path   `json:"paths"`
	Comparisons []Method `json:"comparisons,omitempty"`
}

// Method is the runs of one learner on some links.
type Method struct {
	Name string `json:"name"`
	Curve
	Diverged []Divergence `json:"diverged"`
}

// Path is the squared error of one run, at Steps until it ended.
type Path struct {
	Job     int       `json:"-"`
	Seed    int64     `json:"seed"`
	Squares []float64 `json:"squares"`
}

// Ensemble sums up outcomes, which are by job. Those still nil are left out.
func (s *Study) Ensemble(outcomes []*Outcome) *Ensemble {
	e := &Ensemble{ErrorName: s.measure.Name(), Method: s.method(0, outcomes)}
	for job, outcome := range s.runsOf(0, outcomes) {
		if outcome != nil {
			e.Paths = append(e.Paths, Path{job, seed(s.base.Scenario, job), outcome.Squares})
		}
	}
	e.Runs = len(e.Paths)
	for cell := 1; cell < s.cells(); cell++ {
		e.Comparisons = append(e.Comparisons, s.method(cell, outcomes))
	}
	return e
}

func (s *Study) method(cell int, outcomes []*Outcome) Method {
	runs, base := s.runsOf(cell, outcomes), s.base.Scenario
	m := Method{s.methods[cell].Name, *newCurve(s.measured(s.stepsOf(base)), base.Graph.Nodes, runs), []Divergence{}}
	m.Expectation = s.expectationOf(cell, outcomes)
	for _, run := range runs {
		if run != nil && run.Diverged != nil {
			m.Diverged = append(m.Diverged, *run.Diverged)
		}
	}
	return m
}

// Lines are the scenario's own curve, and then those of its comparisons.
func (e *Ensemble) Lines() (lines []Line) {
	for _, m := range append([]Method{e.Method}, e.Comparisons...) {
		lines = append(lines, Line{m.Name, &m.Curve, len(m.Diverged) > 0, -1})
	}
	return lines
}
