package table

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/random"
	"hearsay/core/base/seq"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
)

// mostWidths is the longest side of a domain, in kernel widths, that is tried on a line and on a plane.
var mostWidths = [...]float64{1: 8192, 2: 32}

// setting is a kernel width and an amount of learning, with the error that they gave.
type setting struct {
	width, gainSum float64
	error          float64 // mean square on unseen rows, as a share of the baseline's
}

// isPoor reports whether the fit is within 5% of the RMS error of the mean.
func (s setting) isPoor() bool { return s.error > 0.9 && !math.IsInf(s.error, 1) }

// tuner tries settings by cross-validation within the training rows.
type tuner struct {
	domain geometry.Box
	axes   int
	seed   int64
}

// fold is one way to part the rows.
type fold struct{ train, test []sample }

// folds test a random row from each run of ten or more: all ten ways for few rows, and one way for many.
func (t tuner) folds(rows []sample) []fold {
	const parts, fewestRows, enoughTests = 10, 4, 400
	if len(rows) < fewestRows {
		return nil
	}
	run := max(min(parts, len(rows)), len(rows)/mostHeldOut)
	folds := make([]fold, max(1, min(run, enoughTests*parts/len(rows))))
	for part := range folds {
		f, stream, shift := &folds[part], random.NewKey(t.seed, "folds").At(0), 0
		f.train = make([]sample, 0, len(rows))
		for i, r := range rows {
			if i%run == 0 {
				shift = stream.Below(run)
			}
			if (i+shift)%run == part {
				f.test = append(f.test, r)
			} else {
				f.train = append(f.train, r)
			}
		}
	}
	return folds
}

// widths go down from the whole domain to about the usual gap between inputs.
func (t tuner) widths(rows []sample) iter.Seq[float64] {
	side, most := t.domain.LongerSide(), math.Sqrt(float64(len(rows)))*1.5
	if t.axes == 1 {
		xs := seq.Map(rows, func(r sample) float64 { return r[0] })
		most = side / median(gapsOf(distinct(xs))) / 1.2
	}
	return func(yield func(float64) bool) {
		for span := 1.0; span <= max(1, min(most, 1.01*mostWidths[t.axes])) && yield(wording.Round(side/span, 2)); span *= math.Sqrt2 {
		}
	}
}

// best is the setting of least error. A narrower kernel must do clearly better than a wider one. The
// search goes on through a plateau, since a short cycle shows only once the kernel resolves it.
func (t tuner) best(rows []sample, try func(width float64) setting) setting {
	best := setting{width: wording.Round(t.domain.LongerSide()/2, 2), gainSum: float64(len(rows)), error: math.Inf(1)}
	worse := 0
	for width := range t.widths(rows) {
		switch s := try(width); {
		case s.error < (0.99-0.5/float64(len(rows)))*best.error:
			best, worse = s, 0
		case s.error > 2*best.error:
			if worse++; worse == 3 {
				return best
			}
		}
	}
	return best
}

// errors are those of a batch fit after each of gainSums up to most, and that of the baseline.
func (t tuner) errors(folds []fold, width float64, most func(*batch) float64) (errors []float64, ofBaseline float64) {
	var limit float64
	for i, f := range folds {
		b := newBatch(f.train, t.domain, t.axes, width)
		if i == 0 {
			limit = most(b)
			errors = b.squaredErrors(f.test, limit)
		} else {
			floats.Add(errors, b.squaredErrors(f.test, limit))
		}
		for _, r := range f.test {
			ofBaseline += r[valueAt] * r[valueAt]
		}
	}
	return errors, ofBaseline
}

// affordableSum is the most learning that a run may ask for. A narrow kernel needs more, since each row
// teaches it less of the domain; and on a line it can take all that a few seconds allow.
func (t tuner) affordableSum(b *batch) float64 {
	const narrow, work = 32, 4e7 // in widths that hold rows; in widths × sum of gains
	cells := float64(len(b.means))
	sum := max(gentleSum, 20*cells)
	if t.axes == 1 && cells/(b.density*b.width) > narrow {
		sum = max(sum, work*b.width/t.domain.LongerSide())
	}
	return sum
}

// resampled finds the width, and when to stop.
func (t tuner) resampled(rows []sample, mostSum float64) setting {
	folds := t.folds(rows)
	return t.best(rows, func(width float64) setting {
		errors, ofBaseline := t.errors(folds, width, func(b *batch) float64 { return min(t.affordableSum(b), mostSum) })
		if ofBaseline == 0 {
			return setting{error: math.Inf(1)}
		}
		least := slices.Min(errors)
		soonest := slices.IndexFunc(errors, func(e float64) bool { return !(e > 1.01*least) })
		return setting{width, gainSums[soonest], least / ofBaseline}
	})
}

// tracking finds the width for a replay that learns so much at each time. What lasts, each station's
// mean, is learnt throughout the record; what passes must be learnt within one time.
func (t tuner) tracking(r *replay, baseline, sumPerTime float64) setting {
	const pace = 0.3 // of a network whose nodes differ, beside that of a batch fit
	var lasting []sample
	passing := make([][]sample, min(max(1000/len(r.nodes), 1), 8, len(r.times)))
	for _, s := range r.nodes {
		known := slices.DeleteFunc(slices.Clone(s.readings), math.IsNaN)
		mean := floats.Sum(known) / float64(len(known))
		lasting = append(lasting, sample{s.place[0], s.place[1], mean - baseline})
		for i := range passing {
			if reading := s.readings[(2*i+1)*len(r.times)/(2*len(passing))]; isKnown(reading) {
				passing[i] = append(passing[i], sample{s.place[0], s.place[1], reading - mean})
			}
		}
	}
	return t.best(lasting, func(width float64) setting {
		var left, whole float64
		add := func(field []sample, share, sum float64) {
			if errors, ofBaseline := t.errors(t.folds(field), width, func(*batch) float64 { return sum }); errors != nil {
				share /= float64(len(field))
				left, whole = left+share*errors[len(errors)-1], whole+share*ofBaseline
			}
		}
		add(lasting, 1, pace*sumPerTime*float64(len(r.times)))
		for _, field := range passing {
			add(field, 1/float64(len(passing)), pace*sumPerTime)
		}
		return setting{width, sumPerTime, left / whole}
	})
}
