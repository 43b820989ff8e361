// Package scene lays a frame out as shapes and labels.
//
// A picture is a pure function of a frame and a view, so a rewound run, an exported figure and the
// screen all agree. Each panel is one function that draws on a canvas and, while drawing, offers
// whatever lies near the pointer; hit testing is therefore the same code as layout.
package scene

import (
	"cmp"
	"fmt"
	"slices"

	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/render/shape"
)

// Build lays out the picture of f.
func Build(f *frame.Frame, v View) *shape.Scene {
	drawn, _ := Draw(f, v)
	return drawn
}

// Draw is [Build] and [Locate] at once.
func Draw(f *frame.Frame, v View) (*shape.Scene, Geometry) {
	p := compose(f, v)
	if node := p.hit.Node; node >= 0 && node != p.lit { // now known, it can be lit in every panel
		v.pointed = &node
		p = compose(f, v)
	}
	if v.Drag == nil && v.Sketch == nil {
		p.tip()
	}
	return p.scene, p.geometry
}

// HitAt tells what lies at (x, y) in the picture of f.
func HitAt(f *frame.Frame, v View, x, y float64) Hit {
	v.Pointer = &[2]float64{x, y}
	return compose(f, v).hit
}

// Locate tells where the plots and nodes are in the picture of f.
func Locate(f *frame.Frame, v View) Geometry { return compose(f, v).geometry }

// picture is a frame on its way to a scene.
type picture struct {
	*canvas
	*frame.Frame
	nodes  int
	chosen int // the node shown wherever there is room for only one
	lit    int // the node under the pointer, or −1

	fiedlerReach float64       // the size of the Fiedler vector's largest entry
	otherMeasure frame.Measure // of the errors, where a figure has replaced the usual ones

	overlaysNamed bool // in a legend already drawn
}

func newPicture(f *frame.Frame, v View) *picture {
	p := &picture{canvas: newCanvas(v), Frame: f, nodes: len(f.Estimates), lit: -1}
	p.fiedlerReach = nothing.with(0).with(f.Network.Fiedler...).padded(0).reach()
	return p
}

func compose(f *frame.Frame, v View) *picture {
	panels := shownPanels(f, v)
	v = sized(f, v, panels)
	p := newPicture(f, v)
	p.setTextSize(fittingTextSize(panels, v))
	if f.Anatomy != nil {
		p.chosen = f.Anatomy.Node
	} else if p.has(v.Chosen) {
		p.chosen = v.Chosen
	}
	if v.pointed != nil && p.has(*v.pointed) {
		p.lit = *v.pointed
	}
	p.scene.Title = "Step " + wording.Grouped(f.Step)
	if f.Title != "" {
		p.scene.Title = fmt.Sprintf("%s, step %s", f.Title, wording.Grouped(f.Step))
	}
	bounds := p.bounds()
	if f.Time != "" {
		p.scene.Title += ", " + f.Time
		p.text(font{size: 1, color: p.theme.ink}, point{margin * p.em, 1.1 * p.em}, f.Time)
		bounds = bounds.inset(1.2*p.em, 0, 0, 0)
	}
	for _, panel := range arrange(f, panels, bounds, p.em) {
		p.enter(panel.id, panel.area)
		if p.words = nil; len(panels) == 1 || panel.id == "error" {
			p.words = v.Figure
		}
		panel.draw(p, panel.area, panel.title)
	}
	return p
}

func (p *picture) has(node int) bool { return 0 <= node && node < p.nodes }

// crowd is the most nodes that are drawn one by one; more become a band.
const crowd = 20

func (p *picture) crowded() bool { return p.nodes > crowd }

// singledOut tells whether the chosen node is shown apart from the others in any panel.
func (p *picture) singledOut() bool {
	return p.nodes > 1 && (p.view.Chosen >= 0 || p.crowded() || p.Anatomy != nil ||
		len(p.Overlays) > 0 || p.Forecast.Bands != nil || p.Measurement != nil || p.Space.Shape == geometry.Plane)
}

func (p *picture) color(node int) shape.Color {
	if fiedler := p.Network.Fiedler; fiedler != nil {
		return blend(p.theme.sides[:], 0.5+0.5*fiedler[node]/p.fiedlerReach)
	}
	return p.theme.node(node, p.nodes)
}

// overlayPen has the colour that the i-th overlay would like, or else the next that is free.
func (p *picture) overlayPen(i int) pen {
	colours := len(p.theme.overlays)
	var taken []int
	for at, o := range p.Overlays[:i+1] {
		slot := (o.Colour + colours) % colours
		for at < colours && slices.Contains(taken, slot) {
			slot = (slot + 1) % colours
		}
		taken = append(taken, slot)
	}
	pen := p.theme.overlay(taken[i])
	if i >= colours { // the colours have run out
		pen.width /= 2
	}
	return pen
}

// presence is the opacity of a node's marks: it steps back when attention belongs to another.
func (p *picture) presence(node int) float64 {
	focused := p.lit >= 0 || p.Anatomy != nil || len(p.Overlays) > 0 || p.Forecast.Bands != nil
	if !focused || node == p.lit || (p.lit < 0 && node == p.chosen) {
		return 1
	}
	return 0.25
}

// drawOrder lists the nodes that get marks of their own, the most important last.
func (p *picture) drawOrder() []int {
	var order []int
	for node := range p.nodes {
		if !p.crowded() && node != p.chosen && node != p.lit {
			order = append(order, node)
		}
	}
	order = append(order, p.chosen)
	if p.lit >= 0 && p.lit != p.chosen {
		order = append(order, p.lit)
	}
	return order
}

// shortName is a node's name, or its number.
func (p *picture) shortName(node int) string {
	if node < len(p.Network.Names) && p.Network.Names[node] != "" {
		return p.Network.Names[node]
	}
	return fmt.Sprint(node)
}

func (p *picture) name(node int) string {
	name := p.shortName(node)
	if len(name) <= 2 || (name[0] >= '0' && name[0] <= '9') {
		return "node " + name
	}
	return name
}

// truthName is what the estimates aim at.
func (p *picture) truthName() string {
	return cmp.Or(p.TruthName, "truth f₀")
}
