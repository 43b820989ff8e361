package scene

import (
	"math"
	"slices"

	"hearsay/core/frame"
)

// panel is one kind of panel. Its sizes are in ems.
type panel struct {
	id    string
	title func(*frame.Frame) string // "" if the frame has no such panel
	draw  func(p *picture, area box, title string)
	width float64 // the least that it needs; a row shares out its room in proportion
	lead  bool    // belongs to the top row
}

var panels = []panel{
	{"network", networkTitle, (*picture).network, 17, true},
	{"estimates", estimatesTitle, (*picture).estimates, 35, true},
	{"nodes", multiplesTitle, (*picture).multiples, 17, false},
	{"paths", pathsTitle, (*picture).paths, 17, false},
	{"measurement", measurementTitle, (*picture).measurement, 19, false},
	{"traces", tracesTitle, (*picture).traces, 30, false},
	{"error", errorTitle, (*picture).errorOverSteps, 20, false},
	{"sent", sentTitle, (*picture).errorOverSent, 17, false},
}

// Panels lists the panels that f has.
func Panels(f *frame.Frame) []Panel {
	var list []Panel
	for _, p := range panels {
		if title := p.title(f); title != "" {
			list = append(list, Panel{p.id, title})
		}
	}
	return list
}

// Shown lists the IDs of the panels that Build draws.
func Shown(f *frame.Frame, v View) []string {
	var ids []string
	for _, p := range shownPanels(f, v) {
		ids = append(ids, p.id)
	}
	return ids
}

func shownPanels(f *frame.Frame, v View) []panel {
	var usual, asked []panel
	for _, p := range panels {
		if p.title(f) == "" {
			continue
		}
		if slices.Contains(v.Panels, p.id) {
			asked = append(asked, p)
		}
		if len(f.Estimates) > 1 || (p.id != "network" && p.id != "paths") {
			usual = append(usual, p)
		}
	}
	if asked != nil {
		return asked
	}
	return usual
}

// Space around and between panels, in ems.
const (
	margin = 0.9
	gutter = 1.5
)

// Height is the least height that the picture needs at the width of v.
func Height(f *frame.Frame, v View) float64 {
	v.Height = 0 // gives the smallest text
	em := textSize(v)
	rows := wrap(f, shownPanels(f, v), v.Width/em-2*margin)
	return math.Ceil(em * (2*margin + totalHeight(rows) + gutter*float64(len(rows)-1)))
}

// sized fills in the width and height that v leaves open.
func sized(f *frame.Frame, v View, shown []panel) View {
	if v.Width <= 0 {
		v.Width = 1100
		if len(shown) == 1 {
			v.Width = max(440, 20*shown[0].width)
		}
	}
	if v.Height <= 0 {
		v.Height = Height(f, v)
		if v.Width > 420 {
			v.Height = math.Round(max(1.35*v.Height, 380))
		}
	}
	return v
}

// textSize is the em in pixels. It grows with the picture, so that a projector shows large text.
func textSize(v View) float64 {
	em := clamp(min(v.Width/64, v.Height/37), 13, 22)
	if v.TextScale > 0 {
		em *= v.TextScale
	}
	return max(8, min(em, v.Width/22))
}

// row is panels side by side.
type row struct {
	panels        []panel
	width, height float64 // the least that they need, gutters apart
}

// wrap fills rows from the left like words in a paragraph, so a phone gets one panel a row.
func wrap(f *frame.Frame, shown []panel, width float64) []row {
	const squeeze = 0.8 // panels give up this much before they wrap
	var rows []row
	for i, p := range shown {
		last := len(rows) - 1
		sameGroup := i > 0 && p.lead == shown[i-1].lead
		if !sameGroup || squeeze*(rows[last].width+p.width)+gutter*float64(len(rows[last].panels)) > width {
			rows, last = append(rows, row{}), last+1
		}
		r := &rows[last]
		r.panels, r.width, r.height = append(r.panels, p), r.width+p.width, max(r.height, leastHeight(f, p, width))
	}
	return rows
}

// leastHeight is more on a narrow picture, where legends take several lines and maps are stacked.
func leastHeight(f *frame.Frame, p panel, width float64) float64 {
	narrow := width < 38
	switch {
	case narrow && p.id == "estimates" && f.Space.Shape == frame.Plane:
		return 30
	case narrow && (p.lead || p.id == "traces"):
		return 23
	case narrow:
		return 18
	case p.id == "estimates" && f.Space.Shape == frame.Plane:
		return 14
	case p.lead:
		return 17
	}
	return 10.5
}

func totalHeight(rows []row) (sum float64) {
	for _, r := range rows {
		sum += r.height
	}
	return sum
}

// arrange gives each shown panel its area.
func arrange(f *frame.Frame, shown []panel, bounds box, em float64) []box {
	bounds = bounds.inset(margin*em, margin*em, margin*em, margin*em)
	rows := wrap(f, shown, bounds.w/em)
	gap := gutter * em
	perHeight := max(0, bounds.h-gap*float64(len(rows)-1)) / totalHeight(rows)
	var areas []box
	y := bounds.y
	for _, r := range rows {
		x, perWidth := bounds.x, max(0, bounds.w-gap*float64(len(r.panels)-1))/r.width
		for _, p := range r.panels {
			areas = append(areas, box{x, y, p.width * perWidth, r.height * perHeight})
			x += p.width*perWidth + gap
		}
		y += r.height*perHeight + gap
	}
	if len(rows) == 2 && len(shown) == 3 && shown[1].lead { // the network stands beside the other two
		areas[0].h = bounds.h
		areas[2].x, areas[2].w = areas[1].x, areas[1].w
	}
	return areas
}
