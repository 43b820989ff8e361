package film

import (
	"math"

	"hearsay/render/shape"
)

// A moving picture needs less detail than a figure, and has dozens of times as much to store.
const (
	density   = 2   // places are whole numbers of half pixels
	tolerance = 0.5 // how far a curve may move when points are left out, in pixels
	grain     = 4   // the pixels to each point of a heat map, at least
)

// roughen takes from a scene the detail that does not show in motion, and scales it by density.
func roughen(s *shape.Scene) {
	s.Width, s.Height = whole(s.Width), whole(s.Height)
	for i := range s.Shapes {
		mark := &s.Shapes[i]
		switch mark.Kind {
		case shape.Line:
			mark.Points = straightened(mark.Points, 1)
		case shape.Band:
			mark.Points = straightened(mark.Points, 2)
		case shape.Image:
			thin(mark)
		}
		mark.Width, mark.Radius, mark.Dash, mark.Gap = density*mark.Width, density*mark.Radius, density*mark.Dash, density*mark.Gap
		for j, p := range mark.Points {
			mark.Points[j] = shape.Point{X: whole(p.X), Y: whole(p.Y)}
		}
	}
	for i := range s.Labels {
		l := &s.Labels[i]
		l.At, l.Size = shape.Point{X: whole(l.At.X), Y: whole(l.At.Y)}, density*l.Size
	}
}

func whole(length float32) float32 { return float32(math.Round(density * float64(length))) }

// straightened takes each stroke as far as the tolerance allows, along so many curves whose points
// alternate. It works from the start, so a curve that only grows keeps its points, and compresses well.
func straightened(points []shape.Point, curves int) (kept []shape.Point) {
	reaches := func(from, to int) bool {
		for i := from + curves; i < to; i++ {
			if strays(points[i], points[from+i%curves], points[to+i%curves]) {
				return false
			}
		}
		return true
	}
	for from := 0; from < len(points); {
		kept = append(kept, points[from:from+curves]...)
		to := from + curves
		for to+curves < len(points) && reaches(from, to+curves) {
			to += curves
		}
		from = to
	}
	return kept
}

// strays tells whether p is beyond the tolerance from the segment ab.
func strays(p, a, b shape.Point) bool {
	x, y, u, v := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	along := max(0, min(1, (u*x+v*y)/max(x*x+y*y, 1e-12)))
	u, v = u-along*x, v-along*y
	return u*u+v*v > tolerance*tolerance
}

// thin keeps evenly spaced rows and columns of an image, the outermost among them.
func thin(image *shape.Shape) {
	columns, rows := image.Columns, image.Rows()
	across := min(columns, 2+int(image.Points[1].X-image.Points[0].X)/grain)
	down := min(rows, 2+int(image.Points[1].Y-image.Points[0].Y)/grain)
	nearest := func(i, kept, all int) int { return (2*i*(all-1) + kept - 1) / max(1, 2*(kept-1)) }
	pixels := make([]byte, 0, 4*across*down)
	for y := range down {
		for x := range across {
			at := 4 * (nearest(y, down, rows)*columns + nearest(x, across, columns))
			pixels = append(pixels, image.Pixels[at:at+4]...)
		}
	}
	image.Columns, image.Pixels = across, pixels
}
