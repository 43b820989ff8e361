package scene

import (
	"cmp"
	"math"

	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// Cursor is a place in the picture of a study, for the keyboard and the pointer alike: a step and
// a curve among curves, or a column and a row of a sweep. Both count from 0, rightward and upward.
type Cursor [2]int

// Reading is what lies at the cursor.
type Reading struct {
	Cursor *Cursor `json:"cursor"` // nil if there is none
	Text   string  `json:"text"`   // exact values, in lines
	Job    int     `json:"job"`    // the run that a click opens, or −1
}

// Study draws an ensemble or a sweep. The pointer of the view, if it has one, takes the place of
// the cursor, which may be nil. A figure that [Figure.ForStudy] refuses gives way to the usual one.
func Study(result study.Result, v View, cursor *Cursor) (*shape.Scene, Reading) {
	f, _, err := cmp.Or(v.Figure, &Figure{}).ForStudy(result)
	if err != nil {
		f, _, _ = Figure{}.ForStudy(result)
	}
	if v.Width <= 0 {
		v.Width = 720
	}
	if v.Height <= 0 {
		v.Height = math.Round(max(0.6*v.Width, 360))
	}
	c := newCanvas(v)
	if c.words = &f; f.Plot == PlotCurves {
		return drawCurves(c, result, &f, cursor)
	}
	return drawSweep(c, result.(*study.Sweep), &f, cursor)
}

// studyHeader sets the title and legend of a study, and returns the rest of the picture.
func (c *canvas) studyHeader(f *Figure, title string, keys []key) box {
	if c.scene.Title = cmp.Or(worded(f.Title, title), title); f.Level != nil && f.Plot != PlotMap {
		keys = append(keys, lineKey(f.Level.Name, c.theme.reference()))
	}
	return c.header(c.bounds().inset(0.5*c.em, 0.5*c.em, 0.5*c.em, 0.5*c.em), title, keys...)
}

func (p *plot) drawLevel(f *Figure, decibels float64) {
	if f.Level != nil {
		y := f.Y.level(f.Level.Value, decibels)
		p.curve(p.theme.reference(), []float64{p.x.lo, p.x.hi}, []float64{y, y})
	}
}

// expected is the pen of a forecast in a study. It is thin, to lie on the mean that it foretells.
func (t *theme) expected() pen { return pen{t.ink, 1.5, 6, 4} }

func (t *theme) reference() pen { return pen{t.ink, 1.6, 1.6, 3} }

// within moves a cursor into a grid of the given size.
func (at Cursor) within(columns, rows int) *Cursor {
	return &Cursor{max(0, min(at[0], columns-1)), max(0, min(at[1], rows-1))}
}

// nearest is the index, below n, whose place in pixels is closest to the given one.
func nearest(n int, place func(i int) float64, to float64) (best int) {
	for i := range n {
		if math.Abs(place(i)-to) < math.Abs(place(best)-to) {
			best = i
		}
	}
	return best
}

// finishStudy shows a reading beside the place that it is about.
func (c *canvas) finishStudy(r Reading, at point) (*shape.Scene, Reading) {
	c.hit.Text, c.view.Pointer = r.Text, &[2]float64{at.x, at.y}
	c.tip()
	return c.scene, r
}
