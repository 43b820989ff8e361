package edit

import (
	"fmt"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
	"hearsay/core/model/scenario"
)

// steadyGains keeps the gains right for a change that did not touch them, and reads the result.
func (c *change) steadyGains(read *scenario.Scenario) (_ *scenario.Scenario, err error) {
	if c.pinGains(read) || c.followBound(read) {
		read, err = c.read()
	}
	for k := 0; err == nil && k <= scenario.MaxSteps; {
		next := min(read.NextEvent(k), c.old.NextEvent(k))
		if c.followGraph(read, k) {
			read, err = c.read()
		}
		k = next
	}
	return read, err
}

// pinGains writes out a default b that an event would change: it follows the largest λmax of the
// whole run, so the past would change with it.
func (c *change) pinGains(read *scenario.Scenario) (changed bool) {
	b := c.old.Phases[0].Gains.B
	if changed = c.keepPast && read.Phases[0].Gains.B != b; changed {
		c.put(path{"gains", "b", "scale"}, wording.Exact(b.Scale))
		c.put(path{"gains", "b", "offset"}, wording.Exact(b.Offset))
		c.put(path{"gains", "b", "power"}, wording.Exact(b.Power))
	}
	return changed
}

// followBound keeps a·sup‖H*H‖ where a new problem would make a amplify, or leave it idle.
func (c *change) followBound(read *scenario.Scenario) (changed bool) {
	traits, before := read.Problem.Traits(), c.old.Problem.Traits().Bound
	if traits.Gain != nil || traits.Bound == 0 || before == 0 {
		return false // Kouritzin's 1/k is part of his problem
	}
	amplifies := func(p scenario.Phase) bool { return read.Amplification(p.Step) != nil }
	if grew := traits.Bound > before && slices.ContainsFunc(read.Phases, amplifies); !grew && traits.Bound > before/4 {
		return false
	}
	scale := path{"gains", "a", "scale"}
	rescale := func(d *document, paths ...path) {
		for _, p := range paths {
			d.put(p, wording.Exact(wording.Round(d.get(p).Num*before/traits.Bound, 4)))
			changed = true
		}
	}
	if c.get(scale).Exists() {
		rescale(c.document, scale)
	}
	c.reviseEvents(func(d *document) { rescale(d, d.inEvents(scale)...) })
	if changed {
		c.tell("sup‖H*H‖ went from %.4g to %.4g, so the gain a was rescaled to match.", before, traits.Bound)
	}
	return changed
}

// followGraph lowers b from step k on, if a larger λmax makes it amplify errors there.
func (c *change) followGraph(read *scenario.Scenario, k int) (changed bool) {
	phase, before := read.PhaseAt(k), c.old.PhaseAt(k)
	if slices.Equal(phase.Edges, before.Edges) || read.Amplification(k) == nil {
		return false
	}
	// The error's factor is I − a·H*H − b·L, so b·λmax has the room that a leaves below 2.
	b, lambda := phase.Gains.B, phase.LambdaMax()
	room := 2 - phase.Gains.A.At(k)*read.Problem.Traits().Bound
	target := min(1, room/1.5)
	if room <= 0 { // a amplifies alone, and b need only add no more to that than it did
		target = max(1, before.Gains.B.At(k)*before.LambdaMax())
		room = target
	}
	if lambda <= before.LambdaMax()*(1+1e-9) || b.At(k)*lambda <= room {
		return false
	}
	gains, since := path{"gains"}, ""
	if !c.isOwnKeyInForce("gains", k) {
		gains, since = c.eventAt(k).to("gains"), fmt.Sprintf(" at step %d", k)
	}
	scale := wording.Exact(wording.Round(b.Through(k, target/lambda).Scale, 3))
	c.put(gains.to("b", "scale"), scale)
	c.tell("This network has λmax = %.4g, with which b would amplify errors, so the scale of b went from %.4g to %s%s.", lambda, b.Scale, scale, since)
	return true
}

func writeGains(gains gain.Pair, write func(float64) string) string {
	schedule := func(s gain.Schedule) string {
		return fmt.Sprintf(`{"scale": %s, "offset": %s, "power": %s}`, write(s.Scale), write(s.Offset), write(s.Power))
	}
	return fmt.Sprintf(`{"a": %s, "b": %s}`, schedule(gains.A), schedule(gains.B))
}

// Gains are the gains in force, with their values at one step.
type Gains struct {
	Step      int                `json:"step"`
	Schedules gain.Pair          `json:"schedules"`
	Values    map[string]float64 `json:"values"` // of "a" and "b"
	Load      float64            `json:"load"`   // a·sup‖H*H‖ + b·λmax; above 2, a step can amplify
}

// GainsAt are the gains of the update from step k.
func GainsAt(s *scenario.Scenario, k int) Gains {
	phase := s.PhaseAt(k)
	a, b := phase.Gains.A.At(k), phase.Gains.B.At(k)
	load := min(a*s.Problem.Traits().Bound+b*phase.LambdaMax(), 1e300)
	return Gains{Step: k, Schedules: phase.Gains, Values: map[string]float64{"a": a, "b": b}, Load: load}
}
