package linear

import (
	"errors"
	"fmt"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/vec"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// Moments implements [problem.Forecastable].
func (m *model) Moments(_ float64, most int) (*problem.Moments, error) {
	source, drawn := m.source.(interface {
		draws(gram grams) (problem.Draws, error)
	})
	switch dim := m.traits.Dim; {
	case !drawn:
		return nil, problem.ErrRecorded
	case m.window > 1:
		return nil, errors.New("a window above 1 uses each observation again, so the steps are not independent")
	case dim > most:
		return nil, problem.ErrTooManyDirections
	}
	draws, err := source.draws(m.grams())
	return &problem.Moments{Directions: dense.Identity(m.traits.Dim), Reference: m.traits.Coordinates, Complete: true, Draws: draws}, err
}

// grams hold E[HᵀH] for each node.
type grams []dense.Matrix

func (g grams) Gram(node int) dense.Matrix { return g[node] }

func (m *model) grams() (all grams) {
	for node := range m.nodes {
		c, h := m.source.mean(node)
		gram := dense.Identity(m.traits.Dim)
		h.Cols = m.traits.Dim // a node without a sensor has none
		if !m.source.properties().isotropic {
			gram = dense.MulSymmetric(h.T(), h)
		}
		vec.Scale(gram.Data, c, gram.Data)
		all = append(all, gram)
	}
	return all
}

// matrixDraws are g = δHᵀ(v − He), where δ is 1 with probability p.
type matrixDraws struct {
	grams
	availability []float64
	sums         [][]float64 // per node, p times the sum of the rows of H
}

func (m *matrices) draws(gram grams) (problem.Draws, error) {
	d := &matrixDraws{grams: gram, availability: m.availability}
	for node, h := range m.of {
		sum := make([]float64, len(m.truth))
		h.ApplyTransposed(sum, slices.Repeat([]float64{m.availability[node]}, h.Rows))
		d.sums = append(d.sums, sum)
	}
	return d, nil
}

func (d *matrixDraws) Drift(node int, bias float64) []float64 {
	drift := make([]float64, len(d.sums[node]))
	vec.Scale(drift, bias, d.sums[node])
	return drift
}

// Scatter is σ²Ā + (1 − p)/p · (ĀCĀ + ḡḡᵀ), where ḡ is the mean innovation.
func (d *matrixDraws) Scatter(o, _ problem.Observer, cov dense.Matrix) dense.Matrix {
	gram, scatter := d.grams[o.Node], dense.Zeros(cov.Rows, cov.Rows)
	scatter.Add(o.Variance, gram)
	if p := d.availability[o.Node]; 0 < p && p < 1 {
		mean := d.Drift(o.Node, o.Bias)
		vec.AddScaled(mean, -1, gram.Apply(o.Error))
		scatter.Add((1-p)/p, dense.MulSymmetric(dense.Mul(gram, cov), gram))
		scatter.AddOuter((1-p)/p, mean, mean)
	}
	return scatter
}

// regressorDraws are g = Σ Bᵀz(v − zᵀBe), over independent rows z.
type regressorDraws struct {
	grams
	*regressors
	excess float64 // E[z⁴] − 3
}

func (r *regressors) draws(gram grams) (problem.Draws, error) {
	d := &regressorDraws{grams: gram, regressors: r}
	switch shape := r.shocks.Shape; {
	case r.correlation != 0:
		return nil, errors.New("the regressors follow their own past, so the steps are not independent")
	case shape == stream.Student && r.shocks.Degrees <= 4:
		return nil, fmt.Errorf("regressors with %g degrees of freedom have no fourth moment, so the expected squared error is infinite", r.shocks.Degrees)
	case shape == stream.Student:
		d.excess = 6 / (r.shocks.Degrees - 4)
	case shape == stream.Uniform:
		d.excess = -1.2
	}
	return d, nil
}

func (d *regressorDraws) Drift(int, float64) []float64 { return make([]float64, len(d.truth)) }

// Scatter is ĀPĀ/rows + (tr(ĀP)/rows + E[v²])·Ā with P = E[eeᵀ], and for each row b of B a term
// rows·excess·(bᵀPb)·bbᵀ, which a Gaussian lacks.
func (d *regressorDraws) Scatter(o, _ problem.Observer, cov dense.Matrix) dense.Matrix {
	gram, second, rows := d.grams[o.Node], cov.Clone(), float64(d.rows)
	second.AddOuter(1, o.Error, o.Error)
	scatter := dense.MulSymmetric(dense.Mul(gram, second), gram)
	vec.Scale(scatter.Data, 1/rows, scatter.Data)
	scatter.Add(vec.Dot(gram.Data, second.Data)/rows+o.Variance+o.Bias*o.Bias, gram)
	for r, mixing := 0, d.of[o.Node]; r < mixing.Rows && d.excess != 0; r++ {
		if d.unmixed {
			scatter.Row(r)[r] += rows * d.excess * second.Row(r)[r]
		} else {
			b := mixing.Row(r)
			scatter.AddOuter(rows*d.excess*vec.Dot(b, second.Apply(b)), b, b)
		}
	}
	return scatter
}
