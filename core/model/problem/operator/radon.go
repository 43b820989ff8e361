package operator

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/base/vec"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// radon reads one parallel projection a step: (Hf)(s) is the integral of f along the line
// x·cos θ + y·sin θ = s, measured from the domain's centre. θ is uniform on the node's range of
// degrees. Finitely many angles would leave functions of L² unseen.
type radon struct{}

func readRadon(field.Object, stream.Domain) kind { return radon{} }

// Angles are the degrees of which each node covers a range under the Radon transform.
var Angles = stream.Domain{Box: geometry.Box{Hi: [2]float64{180}}, Axes: 1}

func (radon) scope(stream.Domain) stream.Domain { return Angles }

func (radon) values(g grid) float64 { return 2 * float64(g.size()) }

func (radon) sees(scope stream.Domain, regions []geometry.Box) (theory.Status, string, []string) {
	if len(scope.Uncovered(regions)) > 0 {
		return theory.Holds, "the projections determine f₀, whose Fourier transform is analytic, but edges along the missing rays come hopelessly slowly", nil
	}
	return theory.Holds, "the projections cover every angle, so they determine f₀", nil
}

// projector is the Radon transform on a grid, by De Man and Basu's distance-driven method: a cell
// spreads its mass over a shadow as wide as the larger of its two sides looks from the detector.
// Shadows of a row then abut, so no angle has a moiré, and each touches at most two bins.
type projector struct {
	grid     grid
	detector grid
	angles   []geometry.Box
}

func (radon) discretise(g grid, angles []geometry.Box) discrete {
	diagonal := math.Hypot(g.Side(0), g.Side(1))
	reach := stream.Domain{Box: geometry.Box{Lo: [2]float64{-diagonal / 2}, Hi: [2]float64{diagonal / 2}}, Axes: 1}
	bins := int(diagonal / max(g.step(0), g.step(1)) * (1 + 1e-12))
	return &projector{grid: g, detector: grid{reach, bins}, angles: angles}
}

// bound is the longest chord of the domain.
func (p *projector) bound() float64 { return p.detector.Side(0) }

func (p *projector) readings() grid { return p.detector }

// spectrum integrates over the angle by the midpoint rule.
func (p *projector) spectrum(nodes []int) []float64 {
	sectors := grid{Angles, 180}
	density := make([]float64, sectors.n)
	for _, node := range nodes {
		s := sectors.cover(p.angles[node], 0)
		if total := floats.Sum(s.shares); total > 0 {
			vec.AddScaled(density[s.first:][:len(s.shares)], 1/total, s.shares)
		}
	}
	size, h := p.grid.size(), p.newProjection()
	sum, rows, bin := dense.Zeros(size, size), dense.Zeros(p.detector.n, size), make([]float64, p.detector.n)
	for sector, degrees := range sectors.centres(0) {
		h.turn(degrees)
		for r := range bin {
			clear(bin)
			bin[r] = 1
			h.adjoint(rows.Row(r), bin)
		}
		sum.AddGram(density[sector]*p.detector.cellSize(), rows)
	}
	return dense.Spectrum(sum)
}

// projection is the transform at one angle.
type projection struct {
	*projector
	degrees float64
	weights []float64
	shadows []shadow  // per cell
	bins    []float64 // with one to spare, for the shadows that end in the last bin
	scale   float64   // from a coordinate to its cell's mass per width of a bin
}

// shadow starts in a bin, and spills a share of itself into the next.
type shadow struct {
	bin   int
	spill float64
}

func (p *projector) newInstance() instance { return p.newProjection() }

func (p *projector) newProjection() *projection {
	return &projection{
		projector: p,
		weights:   slices.Repeat([]float64{p.detector.cellSize()}, p.detector.n),
		shadows:   make([]shadow, p.grid.size()),
		bins:      make([]float64, p.detector.n+1),
		scale:     math.Sqrt(p.grid.cellSize()) / p.detector.cellSize(),
	}
}

func (h *projection) draw(node int, draws random.Stream) (first int, weights []float64) {
	lo, hi := h.angles[node].Lo[0], h.angles[node].Hi[0]
	h.turn(lo + (hi-lo)*draws.Uniform())
	return 0, h.weights
}

// turn casts the shadows at an angle. Lengths here are in bins.
func (h *projection) turn(degrees float64) {
	h.degrees = degrees
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	n, bin := h.grid.n, h.detector.cellSize()
	dx, dy := h.grid.step(0)*cos/bin, h.grid.step(1)*sin/bin
	width := max(math.Abs(dx), math.Abs(dy))
	corner := (float64(h.detector.n) - width - float64(n-1)*(dx+dy)) / 2 // where the first shadow starts
	perWidth, room := 1/width, 1-width
	for row := range n {
		start, shadows := corner+float64(row)*dy, h.shadows[row*n:][:n]
		for i := range shadows {
			at := start + float64(i)*dx
			bin := int(at)
			excess := at - float64(bin) - room
			// The positive part, without a branch that the processor could not predict.
			shadows[i] = shadow{bin, (excess + math.Abs(excess)) / 2 * perWidth}
		}
	}
}

func (h *projection) apply(dst, f []float64) {
	bins, f := h.bins, f[:len(h.shadows)]
	clear(bins)
	for cell, s := range h.shadows {
		spilt := s.spill * f[cell]
		bins[s.bin+1] += spilt
		bins[s.bin] += f[cell] - spilt
	}
	vec.Scale(dst, h.scale, bins)
}

func (h *projection) adjoint(dst, weighted []float64) {
	bins, dst := h.bins, dst[:len(h.shadows)]
	vec.Scale(bins[:len(weighted)], h.scale, weighted)
	bins[len(weighted)] = 0
	for cell, s := range h.shadows {
		next, here := bins[s.bin+1], bins[s.bin]
		dst[cell] = here + s.spill*(next-here)
	}
}

func (h *projection) title() string { return fmt.Sprintf("Projected at %.0f°", h.degrees) }
