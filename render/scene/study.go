package scene

import (
	"math"

	"hearsay/core/run/study"
	"hearsay/render/shape"
)

// Cursor is a place in the picture of a study, for the keyboard and the pointer alike: a step and
// a curve in an ensemble, a column and a row in a sweep. Both count from 0, rightward and upward.
type Cursor [2]int

// Reading is what lies at the cursor.
type Reading struct {
	Cursor *Cursor `json:"cursor"` // nil if there is none
	Text   string  `json:"text"`   // exact values, in lines
	Job    int     `json:"job"`    // the run that a click opens, or −1
}

// Study draws an ensemble or a sweep. The pointer of the view, if it has one, takes the place of
// the cursor, which may be nil.
func Study(result study.Result, v View, cursor *Cursor) (*shape.Scene, Reading) {
	if sweep, ok := result.(*study.Sweep); ok {
		return drawSweep(studyCanvas(v), sweep, cursor)
	}
	return drawEnsemble(studyCanvas(v), result.(*study.Ensemble), cursor)
}

func studyCanvas(v View) *canvas {
	if v.Width <= 0 {
		v.Width = 720
	}
	if v.Height <= 0 {
		v.Height = math.Round(max(0.6*v.Width, 360))
	}
	return newCanvas(v)
}

func (c *canvas) studyArea() box { return c.bounds().inset(0.5*c.em, 0.5*c.em, 0.5*c.em, 0.5*c.em) }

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

// decadeAxis is a log axis of whole decades around the values above zero. A run on its way to
// diverging would flatten the rest, so values past the ceiling count only if all are.
func decadeAxis(title string, values []float64, ceiling float64) axis {
	s := nothing
	for _, v := range values {
		if v > 1e-300 {
			s = s.with(v)
		}
	}
	if s.empty() {
		s = span{1, 1}
	}
	if s.lo < ceiling {
		s.hi = min(s.hi, ceiling)
	}
	low := decade(s.lo)
	return logAxis(title, span{math.Pow10(low), math.Pow10(max(-decade(1/s.hi), low+1))})
}
