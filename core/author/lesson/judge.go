package lesson

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
	"hearsay/core/run/forecast"
	"hearsay/core/run/learn"
)

// Finding is what became of one claim over all the seeds.
type Finding struct {
	True  bool   `json:"true"`
	Claim string `json:"claim"`
	Found string `json:"found"`
}

func (f Finding) String() string { return f.Claim + ": " + f.Found }

// AllTrue reports whether no finding is false.
func AllTrue(findings []Finding) bool {
	return !slices.ContainsFunc(findings, func(f Finding) bool { return !f.True })
}

// Verify checks the part's claims with the scenario's own seed and those that follow it. Of a
// challenge it also checks that the starting point misses the goal on each.
func (p Part) Verify(seeds int) ([]Finding, error) {
	s, err := scenario.Read([]byte(p.Scenario))
	if err != nil {
		return nil, err
	}
	var all []int64
	for i := range int64(seeds) {
		all = append(all, s.Seed+i)
	}
	always := func() bool { return true }
	findings := judge(s, p.Claims, all, always)
	if p.Challenge == nil {
		return findings, nil
	}
	goal, err := p.Challenge.goalFor(s)
	met := 0
	for _, seed := range all {
		if AllTrue(judge(s, goal, []int64{seed}, always)) {
			met++
		}
	}
	return append(findings, Finding{met == 0, "The starting point misses the goal", fmt.Sprintf("%d of %d runs meet it", met, seeds)}), err
}

// judge checks claims on these seeds. It asks goOn every few milliseconds, and gives nil once that says no.
func judge(s *scenario.Scenario, claims []Claim, seeds []int64, goOn func() bool) []Finding {
	t := trial{scenario: s, seeds: seeds, goOn: goOn, runs: map[string][]*learn.Run{}, forecasts: map[moment]*forecast.Forecast{}}
	// In the order of their steps, one run serves all the claims about a method.
	order := make([]int, len(claims))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(claims[i].bits, claims[j].bits), claims[i].step-claims[j].step)
	})
	findings := make([]Finding, len(claims))
	for _, i := range order {
		findings[i].Claim = claims[i].String()
		if findings[i].True, findings[i].Found = t.check(claims[i]); t.stopped {
			return nil
		}
	}
	return findings
}

// slice is about how long a trial works before it asks whether to go on.
const slice = 4 * time.Millisecond

// trial keeps its runs and forecasts for the claims to come.
type trial struct {
	scenario  *scenario.Scenario
	seeds     []int64
	runs      map[string][]*learn.Run // by method, then seed
	forecasts map[moment]*forecast.Forecast
	goOn      func() bool
	stopped   bool
}

type moment struct {
	method string
	step   int
}

func (t *trial) continues() bool {
	t.stopped = t.stopped || !t.goOn()
	return !t.stopped
}

func (t *trial) check(c Claim) (isTrue bool, found string) {
	s := t.scenario
	if c.method != "" {
		s, _ = s.Under(c.method) // readClaim has tried it
	}
	switch {
	case c.kind == "verdict":
		return checkVerdict(c, s)
	case kinds[c.kind].ofForecast != nil:
		return t.checkForecast(c, *s)
	}
	return t.checkRuns(c, s)
}

func checkVerdict(c Claim, s *scenario.Scenario) (isTrue bool, found string) {
	report := s.Check()
	status := report.Verdict
	if c.condition != "" {
		status = report.Condition(c.condition).Status
	}
	return status == c.status, cmp.Or(string(status), "no such condition")
}

func (t *trial) checkForecast(c Claim, s scenario.Scenario) (isTrue bool, found string) {
	at := moment{c.method, c.step}
	if t.forecasts[at] == nil {
		s.Steps = c.step // a forecast has a point at its last step
		f, err := forecast.New(&s, forecast.Options{})
		if err != nil {
			return false, err.Error()
		}
		for done := false; !done && t.continues(); {
			done = f.Work(slice)
		}
		t.forecasts[at] = f
	}
	f := t.forecasts[at]
	if f.Stopped != "" {
		return false, f.Stopped
	}
	return c.compare([]float64{math.Sqrt(kinds[c.kind].ofForecast(f.Points[len(f.Points)-1].Grid))})
}

func (t *trial) checkRuns(c Claim, s *scenario.Scenario) (isTrue bool, found string) {
	if t.runs[c.method] == nil {
		for _, seed := range t.seeds {
			t.runs[c.method] = append(t.runs[c.method], learn.New(s, learn.Options{Seed: &seed}))
		}
	}
	var values, steps []float64
	for _, run := range t.runs[c.method] {
		if run.Step() > c.step {
			run.Restart()
		}
		if t.advance(run, c) != nil {
			continue
		}
		if steps = append(steps, float64(run.Step())); c.kind != "diverges" {
			values = append(values, kinds[c.kind].ofRun(c, run))
		}
	}
	lost := len(t.seeds) - len(steps)
	if lost > 0 || c.kind == "diverges" {
		return c.kind == "diverges" && len(steps) == 0, divergences(lost, len(t.seeds))
	}
	if isTrue, found = c.compare(values); !math.IsInf(c.bits, 0) {
		found += ", at step " + span(steps)
	}
	return isTrue, found
}

// advance takes a run to the claim's step, or to the last one before it that the budget pays for.
func (t *trial) advance(run *learn.Run, c Claim) error {
	last, budgeted := c.step, !math.IsInf(c.bits, 0)
	for stride := 1; run.Step() < last && t.continues(); {
		began, to := time.Now(), min(run.Step()+stride, last)
		var before learn.Checkpoint
		if budgeted {
			before = run.Checkpoint()
		}
		switch err := run.AdvanceTo(to); {
		case run.Sent().Bits > c.bits:
			run.Restore(before)
			last, stride = to-1, max(1, (to-before.Step)/2)
		case err != nil:
			run.Restart() // a later claim may be about an earlier step
			return err
		case last == c.step && time.Since(began) < slice:
			stride *= 2
		}
	}
	return nil
}

func (c Claim) compare(values []float64) (isTrue bool, found string) {
	return c.above < slices.Min(values) && slices.Max(values) < c.below, span(values)
}

func span(values []float64) string {
	lo, hi := figure(slices.Min(values)), figure(slices.Max(values))
	if lo == hi {
		return lo
	}
	return lo + " to " + hi
}

func divergences(lost, runs int) string {
	switch {
	case runs > 1:
		return fmt.Sprintf("%d of %s diverged", lost, wording.Count(runs, "run"))
	case lost == 0:
		return "the run did not diverge"
	}
	return "the run diverged"
}
