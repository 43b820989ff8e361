package timeline

import (
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

// closeup is the latest that was asked for. Its lens lasts as long as the stretch, and its
// readings as long as the step.
type closeup struct {
	frame.Closeup
	stretch [2]float64
	step    int
}

// addCloseup reads the estimates of f again on a stretch of the line, unless its grid is enough.
func (t *Timeline) addCloseup(f *frame.Frame, stretch [2]float64, chosen int) {
	magnifier, ok := t.Scenario().Problem.(problem.Magnifier)
	c, run := &t.latest.closeup, t.main.run
	if ok && c.stretch != stretch {
		*c = closeup{frame.Closeup{Lens: magnifier.Magnify(stretch[0], stretch[1])}, stretch, -1}
	}
	if c.Lens == nil {
		return
	}
	if c.step != f.Step {
		for node := range f.Estimates {
			if node == len(c.Estimates) {
				c.Estimates = append(c.Estimates, make([]float64, len(c.X)))
			}
			c.Read(c.Estimates[node], run.Estimate(node))
		}
		if c.ReadTruth != nil && (c.Truth == nil || f.Roaming != nil) {
			c.Truth = c.ReadTruth(t.Scenario().PhaseAt(f.Step).Truth, f.Step)
		}
		c.step, c.Anatomy = f.Step, nil
	}
	if f.Anatomy == nil {
		c.Anatomy = nil
	} else if c.Anatomy == nil || c.Anatomy.Node != chosen {
		c.Anatomy = run.AnatomyOn(chosen, len(c.X), c.Read)
	}
	for i, rival := range t.rivals {
		if overlay := &f.Overlays[i]; overlay.Estimate != nil {
			overlay.Closeup = &frame.Curve{X: c.X, Values: make([]float64, len(c.X))}
			c.Read(overlay.Closeup.Values, rival.run.Estimate(chosen))
		}
	}
	f.Closeup = &c.Closeup
}
