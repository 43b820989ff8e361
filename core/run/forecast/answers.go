package forecast

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
)

// Answers are what a finished forecast says in words, with the numbers that the words round.
type Answers struct {
	Target    float64  `json:"target"`            // an RMS error
	Reaches   *int     `json:"reaches"`           // the step at which the expected error first falls to it
	Settles   *float64 `json:"settles,omitempty"` // the mean square at which constant gains hold it
	Headline  string   `json:"headline"`
	Sentences []string `json:"sentences"`
}

// Answers takes a target of 0 for the smallest power of ten that the error falls to, or else a round number.
func (f *Forecast) Answers(target float64) Answers {
	if target <= 0 {
		least := math.Inf(1)
		for _, p := range f.Points {
			least = min(least, p.rms())
		}
		start := f.Points[0].rms()
		least = cmp.Or(max(least, 1e-12*start), 0.001)
		unit := math.Pow10(int(math.Floor(math.Log10(least))))
		if target = 10 * unit; target >= start {
			target = unit * math.Ceil(least/unit)
		}
		target = wording.Round(target, 1)
	}
	last := f.Points[len(f.Points)-1]
	answers := Answers{Target: target, Headline: fmt.Sprintf("Error %s at step %s", rough(last.rms()), wording.Grouped(last.Step))}
	say := func(sentence string) {
		if sentence != "" {
			answers.Sentences = append(answers.Sentences, sentence)
		}
	}
	say(f.Stopped)
	say(f.sayLast())
	say(f.sayReaching(&answers))
	say(f.saySettling(&answers))
	if mode := f.SlowestMode(); mode != nil {
		say(f.sayMode(mode))
	}
	return answers
}

func (p Point) rms() float64 { return math.Sqrt(p.Grid.MeanSquare()) }

// rough writes no more digits than a forecast is sure of.
func rough(x float64) string { return wording.Figure(wording.Round(x, 3)) }

func roughStep(k float64) string {
	if k > 1e15 {
		return wording.Figure(wording.Round(k, 2))
	}
	return wording.Grouped(int(math.Ceil(wording.Round(k, 3))))
}

func (f *Forecast) sayLast() string {
	last := f.Points[len(f.Points)-1]
	if last.rms() == 0 {
		return fmt.Sprintf("At step %s the expected error is 0.", wording.Grouped(last.Step))
	}
	percent := math.Round(100 * last.Grid.Bias / last.Grid.MeanSquare())
	parts := map[float64]string{0: "almost all of it variance", 100: "almost all of it bias"}[percent]
	return fmt.Sprintf("At step %s the expected error is %s, %s.", wording.Grouped(last.Step), rough(last.rms()),
		cmp.Or(parts, fmt.Sprintf("whose square is %g%% bias and %g%% variance", percent, 100-percent)))
}

func (f *Forecast) sayReaching(answers *Answers) string {
	target := wording.Figure(answers.Target)
	at := slices.IndexFunc(f.Points, func(p Point) bool { return p.rms() <= answers.Target })
	if at < 0 {
		return fmt.Sprintf("It does not reach %s by then.", target)
	}
	answers.Reaches = new(f.Points[at].Step)
	sentence := fmt.Sprintf("It starts within %s", target)
	if at > 0 {
		before, after := f.Points[at-1], f.Points[at]
		share := math.Log(before.rms()/answers.Target) / math.Log(before.rms()/after.rms())
		*answers.Reaches = before.Step + max(1, int(math.Ceil(share*float64(after.Step-before.Step))))
		sentence = fmt.Sprintf("It reaches %s at about step %s", target, roughStep(float64(*answers.Reaches)))
	}
	if again := slices.IndexFunc(f.Points[at:], func(p Point) bool { return p.rms() > answers.Target }); again >= 0 {
		sentence += ", and is above that again by step " + wording.Grouped(f.Points[at+again].Step)
	}
	return sentence + "."
}

// settling follows constant gains past the last step, doubling the distance until the error stands still.
type settling struct {
	mode    *Mode // at the last step
	goal    int
	level   float64
	settled bool
}

func (f *Forecast) hasConstantGains() bool {
	gains := f.solver.phase.Gains
	_, b := f.solver.gains(0)
	return gains.A.Power == 0 && gains.A.Scale > 0 && (gains.B.Power == 0 || b == 0)
}

// halfway is the mean square halfway through the last phase, or NaN if that is too short to tell.
func (f *Forecast) halfway() float64 {
	last := len(f.Points) - 1
	at := slices.IndexFunc(f.Points, func(p Point) bool { return 2*p.Step >= f.Points[last].Step+f.solver.phase.Step })
	if at < 0 || at > last-3 {
		return math.NaN()
	}
	return f.Points[at].Grid.MeanSquare()
}

// settle does a little of what follows the last step, and reports whether nothing is left to do.
func (f *Forecast) settle() (done bool) {
	const still, relaxations, vanished = 1e-3, 10, 1e-32
	s, state := &f.solver, &f.settling
	if state.mode == nil {
		s.become(f.learner)
		state.mode, state.goal, state.level = f.findSlowest(), s.k, f.halfway()
	}
	if !f.hasConstantGains() || !s.Complete || s.work > maxWork {
		return true
	}
	if s.k < state.goal {
		s.advance(state.goal)
		return false
	}
	grid, _ := s.gauge.errors(s.state)
	level := grid.MeanSquare()
	if level < vanished*f.Points[0].Grid.MeanSquare() {
		level = 0
	}
	state.settled = level == 0 || math.Abs(level-state.level) <= still*level && float64(s.k-s.phase.Step)*state.mode.slowestRate >= relaxations
	state.level, state.goal = level, min(2*s.k+1, scenario.MaxSteps)
	grown := !(level <= 1e12*f.Points[len(f.Points)-1].Grid.MeanSquare()) && f.scenario.Steps > 0
	return state.settled || grown || !(level < largestSquare) || s.k == scenario.MaxSteps
}

func (f *Forecast) saySettling(answers *Answers) string {
	const flat = 0.02
	if !f.hasConstantGains() || f.Stopped != "" {
		return ""
	}
	last := f.Points[len(f.Points)-1]
	level, settled := f.settling.level, f.settling.settled
	if !f.solver.Complete { // slower directions never end, so the level is that of the run's last half
		level = last.Grid.MeanSquare()
		settled = math.Abs(f.halfway()-level) <= flat*level
	}
	switch {
	case !settled && f.solver.Complete && !(level <= 2*last.Grid.MeanSquare()):
		return "With these constant gains it does not settle, but grows."
	case !settled:
		return fmt.Sprintf("With these constant gains it has not settled by step %s.", wording.Grouped(f.solver.k))
	}
	if answers.Settles = &level; level == 0 {
		return "With these constant gains it falls to 0."
	}
	return fmt.Sprintf("With these constant gains it settles at %s, a mean square of %s dB.",
		rough(math.Sqrt(level)), wording.Figure(math.Round(100*math.Log10(level))/10))
}
