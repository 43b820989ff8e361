package approximation

import (
	"slices"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/formula"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// formulas are Aₖ and bₖ written out entry by entry. Each node adds its own noise to bₖ.
type formulas struct {
	known   facts
	a, b    sequence
	checked int // A was found semidefinite at every k up to this
}

var (
	aKey = key.AnyOf(termForm, key.ListOf(key.ListOf(termForm))).
		As("A", "Aₖ", "Symmetric positive semidefinite. A row on each line, with commas between numbers or formulas in k.").Show(key.Rows).Start("identity").Section("Data").Required()
	bKey = key.OneOf("b", "bₖ", "Its size is that of h.", formulaForm, blocksForm, vectorForm).Section("Data").Required()

	termForm    = key.Value("", "", "").With("type", `["number","string"]`)
	formulaForm = termForm.As("sequence", "Formula", "A number, or a formula in k, which counts from 1.").Example(`"1 + sin(k)"`).Show(key.Formula).Label("bₖ =")
	vectorForm  = key.List("", "Vector", "One entry for each component.", key.OneOf("", "Entry", "", formulaForm, blocksForm)).Length(1, 0).Example(`[1,"2 + sin(k)"]`).Label("Component")
)

// sequence is a list of entries that may change with k.
type sequence struct {
	fixed   []float64 // with zeros for the entries that change
	varying []varying
}

// varying is an entry that is a formula in k, or blocks.
type varying struct {
	index   int
	formula *formula.Formula
	blocks  *blocks
}

// at writes the entries of a step to dst.
func (s *sequence) at(dst []float64, step int) {
	copy(dst, s.fixed)
	for _, v := range s.varying {
		if v.blocks != nil {
			dst[v.index] = v.blocks.at(step)
		} else {
			dst[v.index] = v.formula.Eval(float64(step + 1))
		}
	}
}

// read appends one entry. Only b may have blocks.
func (s *sequence) read(v field.Value, ofB bool) {
	value := 0.0
	switch {
	case v.IsNumber():
		value = v.Number()
	case v.IsObject() && ofB:
		s.varying = append(s.varying, varying{index: len(s.fixed), blocks: readBlocks(v)})
	case v.IsText():
		f := formula.Read(v, "k")
		f.RequireFiniteAtSteps(v, [2]float64{1, lastK})
		if f.Uses("k") {
			s.varying = append(s.varying, varying{index: len(s.fixed), formula: f})
		} else {
			value = f.Eval(1)
		}
	default:
		v.Expected(`a number or a formula in k, such as "1 + 1/k"`)
	}
	s.fixed = append(s.fixed, value)
}

// storedPerEntry counts the copies of A: as written, at the present step, and its running mean.
const storedPerEntry = 3

func readFormulas(a, b field.Value) *formulas {
	f := &formulas{}
	if b.IsList() {
		b.First()
		n := b.Len()
		problem.CheckSize(b, storedPerEntry*float64(n)*float64(n))
		for _, item := range b.Items() {
			f.b.read(item, true)
		}
	} else {
		f.b.read(b, true)
	}
	n := len(f.b.fixed)
	if n == 1 && !a.IsList() {
		f.a.read(a, false)
	} else {
		f.readMatrix(a, n)
	}
	f.known = facts{dim: n, stored: storedPerEntry * float64(n*n), each: float64(n), meanB: f.meanOfB()}
	f.check(a)
	if len(f.a.varying) == 0 {
		f.known.meanA = dense.Matrix{Rows: n, Cols: n, Data: f.a.fixed}
		f.known.typicalA, f.known.overshoot = f.known.meanA, steadyOvershoot(f.known.bound, 0)
	} else {
		f.known.typicalA = dense.Matrix{Rows: n, Cols: n, Data: f.a.sampleMean()}
	}
	return f
}

// sampleMean is the mean over a few short stretches, at steps that lie evenly on a log scale.
// The gain 1/k weighs the steps of a run in that way.
func (s *sequence) sampleMean() []float64 {
	const stretches, length = 5, 12
	mean, term := make([]float64, len(s.fixed)), make([]float64, len(s.fixed))
	for i := range stretches * length {
		s.at(term, 500<<(2*(i/length))+i%length)
		vec.AddScaled(mean, 1.0/(stretches*length), term)
	}
	return mean
}

func (f *formulas) readMatrix(a field.Value, n int) {
	if !a.IsList() || a.Len() != n {
		a.Expected("a matrix with %s, as b has %s", wording.Count(n, "row"), wording.Count(n, "component"))
	}
	for _, row := range a.Items() {
		if !row.IsList() || row.Len() != n {
			row.Expected("a row of A with %s", wording.Count(n, "column"))
		}
		for _, item := range row.Items() {
			f.a.read(item, false)
		}
	}
}

// meanOfB is the limit of the running mean of bₖ, or nil if it has none or that is not known.
func (f *formulas) meanOfB() []float64 {
	mean := slices.Clone(f.b.fixed)
	for _, v := range f.b.varying {
		if v.blocks == nil {
			return nil
		}
		limit, converges := v.blocks.mean()
		if !converges {
			return nil
		}
		mean[v.index] = limit
	}
	return mean
}

// lastK is the largest k that a run can reach.
const lastK = problem.MaxSteps

// check refuses an A that is not semidefinite, at every k of a first stretch and at a thinning
// sample of the rest. The stretch is as long as a quick load allows.
func (f *formulas) check(a field.Value) {
	n, last := f.known.dim, 1
	if len(f.a.varying) > 0 {
		last = lastK
	}
	f.checked = min(max(5_000_000/(len(a.Raw())+n*n*n), 16), 100_000)
	stride := max(8, f.checked/100)
	matrix, scratch := dense.Zeros(n, n), make([]float64, n*n)
	for k := 1; k <= last; k++ {
		if k > f.checked {
			k = min(k+k/stride, last)
		}
		f.a.at(matrix.Data, k-1)
		if why := flaw(matrix, scratch); why != "" {
			a.Failf("at k = %d (step %d), A %s", k, k-1, why)
		}
		f.known.meet(k, matrix)
	}
}

func (f *formulas) facts() *facts { return &f.known }

type formulaFeed struct {
	*formulas
	noise *stream.Noise
	now   []float64    // A
	heard dense.Matrix // a row for each node: b with its noise
}

func (f *formulas) open(_ int64, noise *stream.Noise, nodes int) feed {
	return &formulaFeed{f, noise, slices.Clone(f.a.fixed), dense.Zeros(nodes, f.known.dim)}
}

func (f *formulaFeed) pasts() int { return 0 }

func (f *formulaFeed) observe(k int, _ []float64) {
	if len(f.a.varying) > 0 {
		f.a.at(f.now, k)
	}
	f.b.at(f.heard.Row(0), k)
	for node := f.heard.Rows - 1; node >= 0; node-- {
		copy(f.heard.Row(node), f.heard.Row(0))
		f.noise.Add(node, k, f.heard.Row(node))
	}
}

func (f *formulaFeed) at(node int) (a, b []float64) { return f.now, f.heard.Row(node) }
