package table

import (
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// singlePass finds the width, and the gain for seeing each row once. Their order matters then, so the
// batch fit's width and narrower ones are tried in real runs. Those have one node, which stands for the
// network's mean: it takes 1/nodes of each innovation.
func (t tuner) singlePass(rows []sample, nodes int) setting {
	const mostRows = 10_000
	toSum := float64(len(rows)) / float64(nodes)
	best := t.resampled(rows, largestGain*toSum)
	if math.IsInf(best.error, 1) {
		return best
	}
	stride := 1 + len(rows)/mostRows
	if t.domain.LongerSide()/best.width > mostRows/100 && stride > 1 {
		return best // so few rows could not resolve it
	}
	var thinned []sample
	for at := 0; at < len(rows); at += stride {
		thinned = append(thinned, rows[at])
	}
	folds, widest := t.folds(thinned), best.width
	best.error = math.Inf(1)
	for width := widest; width > widest/5 && t.domain.LongerSide()/width < 1.1*mostWidths[t.axes]; width = wording.Round(width/2, 2) {
		for _, gain := range []float64{largestGain, 0.3, 0.1, 0.03} {
			if e := t.runOnce(folds, width, min(1, gain*float64(stride)/float64(nodes))); e < 0.99*best.error {
				best = setting{width, gain * toSum, e}
			}
		}
	}
	return best
}

// runOnce is the error of one node that sees each training row once, as a share of the baseline's.
func (t tuner) runOnce(folds []fold, width, gain float64) float64 {
	var left, whole float64
	for _, f := range folds {
		var w writer
		w.printf(`{"gains": {"a": {"scale": %g, "power": 0}}, "problem": {"type": "kernel", "grid": 2, "domain": %s, "kernel": %s, "data": [`,
			gain, t.domain.JSON(t.axes), kernelSection(width))
		w.samples(f.train, t.axes, "\n  ")
		w.printf(`], "heldOut": `)
		w.samples(f.test, t.axes, "\n  ")
		w.printf("}}")
		s, err := scenario.Read(w.Bytes())
		if err != nil {
			return math.Inf(1)
		}
		run := learn.New(s, learn.Options{})
		squares := func() float64 { return math.Pow(run.Result().Errors.HeldOut[0], 2) * float64(len(f.test)) }
		whole += squares()
		if run.AdvanceTo(s.Steps) != nil {
			return math.Inf(1)
		}
		left += squares()
	}
	return left / whole
}
