package regression

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
)

// The points on each axis of a region at which f₀ is read, on a line and on a plane.
var truthPoints = map[int]int{1: 8192, 2: 192}

// Moments implements [problem.Forecastable].
func (p *Problem) Moments(reach float64, most int) (*problem.Moments, error) {
	if p.inputs == nil {
		return nil, problem.ErrRecorded
	}
	still, shared := p.inputs.Still()
	if !still {
		return nil, errors.New("the inputs move, and a forecast needs each node to draw afresh from one region at every step")
	}
	directions, complete, err := p.directions(reach, most)
	if err != nil {
		return nil, err
	}
	if directions = p.spanningInitial(directions); directions.Rows > most {
		return nil, problem.ErrTooManyDirections
	}
	d := &pointDraws{products: map[[2]*region][]float64{}}
	rules := p.rules(2*directions.Rows + 6)
	for node, r := range rules {
		if first := slices.Index(rules, r); first < node {
			d.regions = append(d.regions, d.regions[first])
		} else {
			d.regions = append(d.regions, p.newRegion(r, directions))
		}
	}
	reference := d.fit(reach)
	if p.traits.Coordinates != nil {
		reference = directions.Apply(p.traits.Coordinates)
	}
	for node, r := range d.regions {
		if slices.Index(d.regions, r) == node {
			r.subtract(p.basis, directions.Combine(reference))
		}
	}
	return &problem.Moments{Directions: directions, Reference: reference, Complete: complete, Shared: shared, Draws: d}, nil
}

// spanningInitial adds what the initial estimates have outside the directions. There is always one
// direction at least, even for a run that never moves.
func (p *Problem) spanningInitial(directions dense.Matrix) dense.Matrix {
	for _, initial := range p.traits.Initial {
		if more := appendOrthonormal(directions, initial()); floats.Norm(more.Row(directions.Rows), 2) > 0 {
			directions = more
		}
	}
	if directions.Rows == 0 {
		return dense.Zeros(1, p.traits.Dim)
	}
	return directions
}

// region is where some nodes sample. With features φ and the misfit ρ = f₀ − reference there,
// an innovation is g = (ρ + v − φ·e)φ.
type region struct {
	rule, fine       rule
	weights          []float64
	byPoint, byIndex dense.Matrix // φ at the rule's points, and its transpose
	gram             dense.Matrix
	misfit           []float64 // ρ at the points of the fine rule
	gathered         []float64 // ρ as weights of the rule
}

func (p *Problem) newRegion(coarse rule, directions dense.Matrix) *region {
	r := &region{rule: coarse, fine: coarse.refined(truthPoints[p.domain.Axes])}
	_, _, r.weights = coarse.points()
	read := coarse.reader(p.basis)
	r.byIndex = dense.Zeros(directions.Rows, len(r.weights))
	for j := range directions.Rows {
		read(r.byIndex.Row(j), directions.Row(j))
	}
	r.byPoint = r.byIndex.T()
	r.gram = r.cross(r, r.weights)

	xs, ys, _ := r.fine.points()
	r.misfit = make([]float64, len(xs))
	p.truth.open(len(xs))(r.misfit, xs, ys, make([]float64, len(xs)))
	floats.AddConst(-p.baseline, r.misfit)
	r.gathered = coarse.gather(r.fine, r.misfit)
	return r
}

func (r rule) reader(basis kernel.Basis) kernel.Reader {
	xs, _ := r.axis(0)
	ys, _ := r.axis(1)
	return kernel.NewReader(basis, xs, ys)
}

// subtract takes the function with these coordinates from the misfit.
func (r *region) subtract(basis kernel.Basis, f []float64) {
	values := make([]float64, len(r.misfit))
	r.fine.reader(basis)(values, f)
	floats.Sub(r.misfit, values)
	r.gathered = r.rule.gather(r.fine, r.misfit)
}

// cross is Σ weight·φφ′ᵀ over the points of two regions with the same panels.
func (r *region) cross(other *region, weights []float64) dense.Matrix {
	weighted := r.byIndex.Clone()
	for j := range weighted.Rows {
		floats.Mul(weighted.Row(j), weights)
	}
	if other == r {
		return dense.MulSymmetric(weighted, r.byPoint)
	}
	return dense.Mul(weighted, other.byPoint)
}

// pointDraws are values of f₀ at points drawn uniformly from each node's region.
type pointDraws struct {
	regions  []*region                // per node
	products map[[2]*region][]float64 // ρρ′ as weights of the rule, once needed
}

// fit is roughly what a run will learn: f₀ along each eigenfunction, shrunk where that is slow.
func (d *pointDraws) fit(reach float64) []float64 {
	size := d.Gram(0).Rows
	gram, drift, fit := dense.Zeros(size, size), make([]float64, size), make([]float64, size)
	for node := range d.regions {
		gram.Add(1, d.Gram(node))
		vec.AddScaled(drift, 1, d.Drift(node, 0))
	}
	values, vectors, _ := dense.Eigen(gram) // any reference gives the same forecast, but for rounding
	for j, value := range values {
		if value > 1e-14*values[size-1] {
			vec.AddScaled(fit, vec.Dot(vectors.Row(j), drift)/(value+float64(len(d.regions))/reach), vectors.Row(j))
		}
	}
	return fit
}

func (d *pointDraws) Gram(node int) dense.Matrix { return d.regions[node].gram }

func (d *pointDraws) Drift(node int, bias float64) []float64 {
	r := d.regions[node]
	return r.byIndex.Apply(floats.AddScaledTo(make([]float64, len(r.weights)), r.gathered, bias, r.weights))
}

// Scatter is E[(residualᵢ·residualⱼ) φᵢφⱼᵀ], less ĀᵢCĀⱼ and the product of the mean innovations.
func (d *pointDraws) Scatter(i, j problem.Observer, cov dense.Matrix) dense.Matrix {
	r, s := d.regions[i.Node], d.regions[j.Node]
	pair := [2]*region{r, s}
	if d.products[pair] == nil {
		d.products[pair] = r.rule.gather(r.fine, floats.MulTo(make([]float64, len(r.misfit)), r.misfit, s.misfit))
	}
	noise := 0.0
	if i.Node == j.Node {
		noise = i.Variance
	}
	weights, spread := slices.Clone(d.products[pair]), dense.Mul(r.byPoint, cov)
	meanI, meanJ := r.byIndex.Combine(i.Error), s.byIndex.Combine(j.Error)
	for q, weight := range r.weights {
		u, v := i.Bias-meanI[q], j.Bias-meanJ[q] // the mean residuals, but for the misfit
		weights[q] += weight*(u*v+noise+vec.Dot(spread.Row(q), s.byPoint.Row(q))) + u*s.gathered[q] + v*r.gathered[q]
		meanI[q], meanJ[q] = weight*u+r.gathered[q], weight*v+s.gathered[q]
	}
	scatter := r.cross(s, weights)
	scatter.Add(-1, dense.Mul(dense.Mul(r.gram, cov), s.gram))
	scatter.AddOuter(-1, r.byIndex.Apply(meanI), s.byIndex.Apply(meanJ))
	return scatter
}
