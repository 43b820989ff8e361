package operator

import (
	"math"
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/wording"
	"hearsay/core/model/formula"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// maxWidths limits the widths that a kernel draws from.
const maxWidths = 64

var (
	blurWidthsKey   = key.List("widths", "Widths", "Each step picks one at random. Left out, a twentieth of the domain.", key.Real).Length(1, maxWidths).NoCarry()
	widthsKey       = key.List("widths", "Values of w", "Each step picks one at random.", key.Real).Length(1, maxWidths).Example("[0.1,0.2]").Required()
	kernelKey       = formula.Key("kernel", "K(x, t) =", "A formula in x and t.").Example(`"exp(-abs(x - t))"`).Required()
	randomKernelKey = kernelKey.As("kernel", "K(x, t, w) =", "A formula in x, t and w.").Example(`"exp(-abs(x - t)/w)"`).NoCarry()
)

// integral is (Hf)(x) = ∫ K(x, t, w) f(t) dt for x in the node's region, with w drawn from widths.
type integral struct {
	withinDomain
	widths []float64
	title  func(width float64) string
	// means fills m with the mean of K over each pair of cells, x by row and t by column.
	means func(m dense.Matrix, g grid, width float64)
	judge func(gaps []string) (status theory.Status, why string, unseen []string)
}

func (k *integral) values(g grid) float64 {
	return float64(len(k.widths)+1) * float64(g.n) * float64(g.n) // with a copy for the norm
}

func (k *integral) sees(scope stream.Domain, regions []geometry.Box) (theory.Status, string, []string) {
	return k.judge(gaps(scope, regions))
}

func readWidths(v field.Value, each func(field.Value) float64) []float64 {
	if !v.IsList() || v.Len() == 0 || v.Len() > maxWidths {
		v.Expected("a list of 1 to %d widths, such as [0.03, 0.05]", maxWidths)
	}
	return field.Each(v, each)
}

// readBlur reads K = exp(−(x − t)²/w²) / (w√π), whose integral is 1.
func readBlur(o field.Object, domain stream.Domain) kind {
	side := domain.Side(0)
	k := &integral{
		widths: []float64{side / 20},
		title:  func(width float64) string { return titled("Blurred with width %s", width) },
		means:  blurMeans,
		judge: func([]string) (theory.Status, string, []string) {
			return theory.Holds, "a Gaussian blur is analytic, so its values on any interval determine f₀, though far parts and fine detail come hopelessly slowly", nil
		},
	}
	if widths := blurWidthsKey.In(o); widths.Exists() {
		k.widths = readWidths(widths, func(item field.Value) float64 { return item.Between(1e-9*side, 100*side) })
	}
	return k
}

// blurMeans is exact, so a blur narrower than a cell is still right. The mean of K over two cells
// is the second difference of its second antiderivative, |d|/2 + tail(d).
func blurMeans(m dense.Matrix, g grid, width float64) {
	h := g.step(0)
	tail := func(cells int) float64 {
		z := math.Abs(float64(cells)) * h / width
		return width / 2 * (math.Exp(-z*z)/math.SqrtPi - z*math.Erfc(z))
	}
	for d := 0; d < g.n && float64(d-1)*h < 6*width; d++ { // beyond, K is below 3e-16 of its peak
		mean := (tail(d-1) - 2*tail(d) + tail(d+1)) / (h * h)
		if d == 0 {
			mean += 1 / h
		}
		if h < 1e-3*width { // the difference would cancel, and the mean's series is exact to rounding
			z := float64(d) * h / width
			mean = math.Exp(-z*z) / (width * math.SqrtPi) * (1 + (h*h)/(width*width)*(2*z*z-1)/6)
		}
		for i := d; i < g.n; i++ {
			m.Row(i)[i-d], m.Row(i - d)[i] = mean, mean
		}
	}
}

// readIntegration reads K = 1 for t < x: the integral of f from the start of the domain.
func readIntegration(field.Object, stream.Domain) kind {
	return &integral{
		widths: []float64{0},
		title:  func(float64) string { return "Integrated from the left end" },
		means: func(m dense.Matrix, _ grid, _ float64) {
			for i := range m.Rows {
				for j := range i {
					m.Row(i)[j] = 1
				}
				m.Row(i)[i] = 0.5
			}
		},
		judge: func(gaps []string) (theory.Status, string, []string) {
			if len(gaps) > 0 {
				return theory.Fails, "the readings miss " + wording.List(gaps) + ", so changes of f₀ there that integrate to zero are unseen", gaps
			}
			return theory.Holds, "the readings cover the domain, and f₀ is their derivative", nil
		},
	}
}

// readIntegral reads K as a formula in x and t, and in w if there are widths.
func readIntegral(o field.Object, domain stream.Domain) kind {
	k := &integral{widths: []float64{0}, title: func(float64) string { return "Through the kernel" }}
	variables, side := []string{"x", "t"}, [2]float64{domain.Lo[0], domain.Hi[0]}
	if widthsKey.Given(o) {
		k.widths, variables = readWidths(widthsKey.At(o), field.Value.Number), append(variables, "w")
		k.title = func(width float64) string { return titled("Through the kernel with w = %s", width) }
	}
	kernel := formula.Read(kernelKey.At(o), variables...)
	if widthsKey.Given(o) && !kernel.Uses("w") {
		widthsKey.At(o).Failf(`the kernel does not use w, so "widths" would do nothing; use w or remove them`)
	}
	for _, width := range k.widths {
		kernel.RequireFinite(kernelKey.At(o), [][2]float64{side, side, {width, width}}[:len(variables)]...)
	}
	k.means = func(m dense.Matrix, g grid, width float64) { formulaMeans(m, g, kernel, width, len(variables)) }
	k.judge = func([]string) (theory.Status, string, []string) {
		if !kernel.Uses("x") || !kernel.Uses("t") {
			return theory.Fails, "the readings give only a few integrals of f₀, as the kernel does not depend on both x and t", []string{"all but finitely many directions"}
		}
		return theory.Unknown, "the readings may determine f₀, but that cannot be decided for a kernel given as a formula", nil
	}
	return k
}

// formulaMeans uses the midpoint rule, on a finer grid where g is coarse.
func formulaMeans(m dense.Matrix, g grid, kernel *formula.Formula, width float64, variables int) {
	fine, parts := g.refined(512)
	batch, share := kernel.NewBatch(fine.n), 1/float64(parts*parts)
	xs, ts, values := make([]float64, fine.n), fine.centres(0), make([]float64, fine.n)
	args := [][]float64{xs, ts, slices.Repeat([]float64{width}, fine.n)}[:variables]
	for i, x := range ts {
		for j := range xs {
			xs[j] = x
		}
		batch.Eval(values, args...)
		row := m.Row(i / parts)
		for j, value := range values {
			row[j/parts] += share * value
		}
	}
}
