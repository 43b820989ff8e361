package scene

import (
	"math"
	"slices"

	"hearsay/core/base/seq"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
)

// panel is a part of the picture.
type panel struct {
	id, title string // a frame has no panel whose title is ""
	draw      func(p *picture, area box, title string)
	lead      bool // it belongs to the top row
	// The room that it asks for, in ems. A row shares out its width in proportion, and the picture
	// its height. Stacked is the height on a phone, where legends take several lines.
	width, height, stacked float64
}

// panelsOf lists the panels that f has, in reading order.
func panelsOf(f *frame.Frame) []panel {
	network := panel{"network", "Network", (*picture).network, true, 16, 12, 21}
	estimates := panel{"estimates", estimatesTitle(f), (*picture).estimates, true, 36, 17, 21}
	paths := panel{"paths", pathsTitle(f), (*picture).paths, false, 30, 17, 23}
	first, second := estimates, paths
	switch {
	case isSurvey(f):
		first.width, first.height, first.stacked = 24, 20, 27
	case f.Space.Shape == geometry.Plane:
		network.width, first.width, first.height, first.stacked = 12, 40, 13, 28
	case f.Circuit != nil: // it takes the network's place beside the estimates
		network.lead, network.width, network.height, first.width = false, 13, 10.5, 30
	case paths.title != "" && len(f.Estimates) > 1: // paths say more than two components do
		first, second = paths, estimates
		first.lead, second.lead, second.width, second.height, second.stacked = true, false, 20, 10.5, 17
	}
	errors := panel{"error", errorTitle(f), (*picture).errorPanel, false, 21, 10.5, 17}
	if f.Space.Shape == geometry.Plane { // maps have no legend, so this one names the overlays
		errors.height += keyLeading * float64(len(f.Overlays)+2)
	}
	leading := []panel{network, first, second}
	if f.Circuit != nil {
		leading = []panel{{"circuit", "Who measures which line", (*picture).circuit, true, 22, 17, 23}, first, network}
	}
	return slices.DeleteFunc(append(leading, []panel{
		{"nodes", multiplesTitle(f), (*picture).multiples, false, 17, 12.5, 18},
		{"measurement", measurementTitle(f), (*picture).measurement, false, 20, 11.5, 17},
		{"traces", tracesTitle(f), (*picture).traces, false, 34, 12, 30},
		errors,
		{"mode", modeTitle(f), (*picture).slowestMode, false, 15, 10.5, 16},
		{"sent", sentTitle(f), (*picture).sentPanel, false, 15, 11.5, 16},
	}...), func(p panel) bool { return p.title == "" })
}

// Panels lists the panels that f has.
func Panels(f *frame.Frame) []Panel {
	return seq.Map(panelsOf(f), func(p panel) Panel { return Panel{p.id, p.title} })
}

func idsOf(panels []panel) []string { return seq.Map(panels, func(p panel) string { return p.id }) }

// PanelIDs lists the IDs of the panels that f has.
func PanelIDs(f *frame.Frame) []string { return idsOf(panelsOf(f)) }

// Shown lists the IDs of the panels that Build draws.
func Shown(f *frame.Frame, v View) []string { return idsOf(shownPanels(f, v)) }

func shownPanels(f *frame.Frame, v View) []panel {
	var usual, asked []panel
	for _, p := range panelsOf(f) {
		if slices.Contains(v.Panels, p.id) {
			asked = append(asked, p)
		}
		if (len(f.Estimates) > 1 || (p.id != "network" && p.id != "paths")) && !givesWayToMap(f, p.id) {
			usual = append(usual, p)
		}
	}
	if asked != nil {
		return asked
	}
	return thoseThatFit(usual, v)
}

// thoseThatFit leaves panels out of a frame that is too low for them, since flat ones say nothing.
// The network goes first where it has a row to itself, and otherwise last.
func thoseThatFit(panels []panel, v View) []panel {
	em := textSize(View{Width: v.Width})
	for len(panels) > 1 && v.Width > 0 && v.Height > 0 {
		rows, least := wrap(panels, v.Width/em-2*margin), 0.7
		if len(rows) == 1 {
			least = 0.85 // a panel that has the whole width keeps its legend beside its title
		}
		if v.Height >= least*heightAt(panels, v.Width, em) {
			break
		}
		alone := slices.ContainsFunc(rows, func(r row) bool { return len(r.panels) == 1 && r.panels[0].id == "network" })
		if panels[0].id == "network" && (alone || len(panels) == 2) {
			panels = panels[1:]
		} else {
			panels = panels[:len(panels)-1]
		}
	}
	return panels
}

// givesWayToMap tells whether a panel is left out, unless asked for, so that a map of measurements
// has only two beside it.
func givesWayToMap(f *frame.Frame, id string) bool {
	return isSurvey(f) && (id == "nodes" || (id == "network" && sentTitle(f) != ""))
}

// phone is the width, in ems, below which panels stack.
const phone = 32

// Space around and between panels, in ems.
const (
	margin = 0.9
	gutter = 1.5
)

// Height is the least height that the picture needs at the width of v.
func Height(f *frame.Frame, v View) float64 {
	v.Height = 0 // gives the smallest text
	return heightAt(shownPanels(f, v), v.Width, textSize(v))
}

func heightAt(shown []panel, width, em float64) float64 {
	rows := wrap(shown, width/em-2*margin)
	return math.Ceil(em * (2*margin + totalHeight(rows) + gutter*float64(len(rows)-1)))
}

// fittingTextSize gives up as much of the text's growth, and then of its scale, as the panels need to fit.
func fittingTextSize(shown []panel, v View) float64 {
	em := textSize(v)
	least := min(em, textSize(View{Width: v.Width}))
	for em > least && heightAt(shown, v.Width, em) > v.Height {
		em = max(least, em-0.5)
	}
	return em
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
func wrap(shown []panel, width float64) []row {
	const squeeze = 0.78 // panels give up this much before they wrap
	var rows []row
	for i, p := range shown {
		if width < phone {
			rows = append(rows, row{[]panel{p}, p.width, p.stacked})
			continue
		}
		last := len(rows) - 1
		sameGroup := i > 0 && p.lead == shown[i-1].lead
		if !sameGroup || squeeze*(rows[last].width+p.width)+gutter*float64(len(rows[last].panels)) > width {
			rows, last = append(rows, row{}), last+1
		}
		r := &rows[last]
		r.panels, r.width, r.height = append(r.panels, p), r.width+p.width, max(r.height, p.height)
	}
	if len(rows) > 1 && rows[0].panels[0].id == "network" && rows[1].panels[0].lead {
		rows[0], rows[1] = rows[1], rows[0] // what is learned comes first on a small screen
	}
	return rows
}

func totalHeight(rows []row) (sum float64) {
	for _, r := range rows {
		sum += r.height
	}
	return sum
}

// placed is a panel with its area.
type placed struct {
	panel
	area box
}

// arrange gives each shown panel its area.
func arrange(f *frame.Frame, shown []panel, bounds box, em float64) []placed {
	bounds = bounds.inset(margin*em, margin*em, margin*em, margin*em)
	at := slices.IndexFunc(shown, func(p panel) bool { return p.id == "estimates" })
	if others := len(shown) - 1; isSurvey(f) && at >= 0 && (others == 1 || others == 2) && bounds.w > 44*em {
		return besideMap(shown[at], slices.Delete(slices.Clone(shown), at, at+1), bounds, em)
	}
	rows := wrap(shown, bounds.w/em)
	gap := gutter * em
	perHeight := max(0, bounds.h-gap*float64(len(rows)-1)) / totalHeight(rows)
	var all []placed
	y := bounds.y
	for _, r := range rows {
		x, perWidth := bounds.x, max(0, bounds.w-gap*float64(len(r.panels)-1))/r.width
		for _, p := range r.panels {
			all = append(all, placed{p, box{x, y, p.width * perWidth, r.height * perHeight}})
			x += p.width*perWidth + gap
		}
		y += r.height*perHeight + gap
	}
	if len(rows) == 2 && len(all) == 3 && len(rows[0].panels) == 2 && all[0].id == "network" {
		all[0].area.h = bounds.h // the network stands beside the other two
		all[2].area.x, all[2].area.w = all[1].area.x, all[1].area.w
	}
	return all
}

// besideMap gives a map the whole height and most of the width, and stacks the others at its side.
func besideMap(main panel, others []panel, bounds box, em float64) []placed {
	gap, side := gutter*em, max(17*em, 0.3*bounds.w)
	all := []placed{{main, bounds.inset(0, side+gap, 0, 0)}}
	height := (bounds.h+gap)/float64(len(others)) - gap
	for i, p := range others {
		all = append(all, placed{p, box{bounds.right() - side, bounds.y + float64(i)*(height+gap), side, height}})
	}
	return all
}
