package scene

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// shownPaths is the most runs that are drawn one by one; more would hide the band.
const shownPaths = 24

// ensemblePicture is an ensemble on its way to a scene. Curve 0 is the mean, and curve i is paths[i−1].
type ensemblePicture struct {
	*plot
	*study.Ensemble
	steps []float64
	paths []study.Path
}

// drawEnsemble draws single runs, their mean square with a band, and the fitted slope or level.
func drawEnsemble(c *canvas, e *study.Ensemble, cursor *Cursor) (*shape.Scene, Reading) {
	p := &ensemblePicture{Ensemble: e, paths: pathsToShow(e)}
	for _, k := range e.Steps {
		p.steps = append(p.steps, float64(k))
	}
	ink, tint := c.theme.ink, c.theme.consensus
	mean, single, fitted := solid(ink, 2.6), solid(c.theme.muted.Fade(0.35), 0.8), pen{c.theme.innovation, 2.2, 7, 4}
	keys := []key{lineKey("mean square", mean), areaKey("middle 80% of runs", tint.Fade(0.28)), lineKey("single runs", single)}
	if len(p.paths) < e.Runs {
		keys[2].text = wording.Grouped(len(p.paths)) + " single runs"
	}
	if len(e.Diverged) > 0 {
		keys = append(keys, lineKey(wording.Grouped(len(e.Diverged))+" diverged", solid(c.theme.innovation, 1.2)))
	}
	if e.Fit != nil {
		keys = append(keys, lineKey("slope "+minus(fmt.Sprintf("%.2f", e.Fit.Slope)), fitted))
	}
	if e.Plateau != nil {
		keys = append(keys, lineKey("level "+wording.Figure(wording.Round(e.Plateau.Level, 2)), fitted))
	}
	c.scene.Title = "Squared error of " + runsWord(e.Runs)
	p.plot = c.axes(c.header(c.studyArea(), c.scene.Title, keys...),
		logAxis("step k", span{1, max(10, slices.Max(p.steps))}), p.squareAxis())

	reached := len(e.MeanSquare)
	if reached > 1 {
		p.band(tint.Fade(0.28), p.steps[1:reached], e.Lower[1:], e.Upper[1:])
	}
	for _, path := range p.paths {
		if len(path.Squares) < len(p.steps) {
			p.fromStepOne(solid(c.theme.innovation, 1.2), path.Squares)
		} else {
			p.fromStepOne(single, path.Squares)
		}
	}
	p.fromStepOne(mean, e.MeanSquare)
	if f := e.Fit; f != nil {
		from := float64(f.From)
		p.curve(fitted, []float64{from, float64(f.To)}, []float64{f.Level * math.Pow(from/float64(f.To), f.Slope), f.Level})
	}
	if flat := e.Plateau; flat != nil {
		p.curve(fitted, []float64{float64(flat.From), float64(flat.To)}, []float64{flat.Level, flat.Level})
	}
	if reached > 0 && slices.Max(e.MeanSquare) == 0 {
		p.text(p.small(shape.Middle), p.area.centre(), "the error is exactly 0")
	}
	return p.read(cursor)
}

func runsWord(n int) string {
	if n == 1 {
		return "1 run"
	}
	return wording.Grouped(n) + " runs"
}

// pathsToShow are the first runs, and the first few of the others that diverged.
func pathsToShow(e *study.Ensemble) (paths []study.Path) {
	for _, path := range e.Paths {
		if len(paths) < shownPaths || len(paths) < 2*shownPaths && len(path.Squares) < len(e.Steps) {
			paths = append(paths, path)
		}
	}
	return paths
}

// squareAxis holds the band and the ends of the runs. One run can dip far below the rest as its
// error changes sign, and is then cut off.
func (p *ensemblePicture) squareAxis() axis {
	values, ceiling := slices.Concat(p.MeanSquare, p.Lower, p.Upper), 0.0
	for _, path := range p.paths {
		values, ceiling = append(values, slices.Max(path.Squares)), 1e6*path.Squares[0]
		if len(path.Squares) == len(p.steps) && path.Squares[len(p.steps)-1] > slices.Min(p.MeanSquare)/100 {
			values = append(values, path.Squares[len(p.steps)-1])
		}
	}
	return decadeAxis("squared "+p.ErrorName, values, ceiling)
}

func (p *ensemblePicture) fromStepOne(stroke pen, values []float64) {
	if len(values) > 1 {
		p.curve(stroke, p.steps[1:len(values)], values[1:])
	}
}

func (p *ensemblePicture) squares(curve int) []float64 {
	if curve == 0 {
		return p.MeanSquare
	}
	return p.paths[curve-1].Squares
}

// pointedCursor is the nearest step, and the run under the pointer or else the mean.
func (p *ensemblePicture) pointedCursor() *Cursor {
	at, ok := p.pointed()
	if !ok {
		return nil
	}
	cursor := &Cursor{nearest(len(p.steps), func(i int) float64 { return p.px(p.steps[i]) }, at.x), 0}
	least := p.grasp()
	for curve := range len(p.paths) + 1 {
		if values := p.squares(curve); cursor[0] < len(values) {
			distance := math.Abs(p.py(values[cursor[0]]) - at.y)
			if curve == 0 {
				distance -= 3 * p.unit // the mean lies among the runs, and must stay within reach
			}
			if distance < least {
				cursor[1], least = curve, distance
			}
		}
	}
	return cursor
}

func (p *ensemblePicture) read(cursor *Cursor) (*shape.Scene, Reading) {
	if p.view.Pointer != nil {
		cursor = p.pointedCursor()
	}
	if cursor == nil || p.Runs == 0 {
		return p.scene, Reading{Job: -1}
	}
	cursor = cursor.within(len(p.steps), len(p.paths)+1)
	values := p.squares(cursor[1])
	cursor = cursor.within(len(values), len(p.paths)+1)
	i, r := cursor[0], Reading{Cursor: cursor, Job: -1}
	step := "k = " + wording.Grouped(p.Steps[i])
	if cursor[1] == 0 {
		r.Text = lines(step, "mean square "+exact(values[i]), "middle 80%: "+exact(p.Lower[i])+" to "+exact(p.Upper[i]))
		if p.StandardError != nil {
			r.Text += "\nstandard error " + significant(p.StandardError[i], 3)
		}
	} else {
		path := p.paths[cursor[1]-1]
		r.Job, r.Text = path.Job, lines(fmt.Sprintf("seed %d, %s", path.Seed, step), "squared error "+exact(values[i]))
		if at := slices.IndexFunc(p.Diverged, func(d study.Divergence) bool { return d.Seed == path.Seed }); at >= 0 {
			r.Text += "\ndiverged at k = " + wording.Grouped(p.Diverged[at].Step)
		}
		p.fromStepOne(solid(p.theme.consensus, 2.4), values)
	}
	spot := p.within(p.steps[i], values[i])
	p.spot = &spot
	return p.finishStudy(r, spot)
}
