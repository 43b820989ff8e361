package approximation

import (
	"fmt"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/base/wording"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// record is Aₖ and bₖ from the file. Every node of a graph hears the same record.
type record struct {
	known facts
	terms []float64 // A and then b, for each step that has them
	start []int     // per step, its place in terms, or −1
}

var (
	dataKey   = problem.DataKey("Pairs A, b", "Entry k has A, which is symmetric positive semidefinite, and b, or is null.", key.AnyOf(pairForm, key.Null))
	pairForm  = key.Object("", "", "", matrixKey, vectorKey)
	matrixKey = key.Matrix.As("A", "", "").Required()
	vectorKey = key.Vector.As("b", "", "").Required()
)

func readRecord(v field.Value) *record {
	r := &record{}
	var scratch []float64
	for k, item := range v.Items() {
		if item.IsNull() {
			r.start = append(r.start, -1)
			continue
		}
		place := func() string { return fmt.Sprintf("node 0, step %d", k) }
		if !item.IsObject() {
			item.Expected(`{"A": [[…]], "b": […]} or null for %s`, place())
		}
		o := pairForm.Read(item)
		if r.known.dim == 0 {
			if !vectorKey.At(o).IsList() || vectorKey.At(o).Len() == 0 {
				vectorKey.At(o).Expected("b of %s to be a list of numbers", place())
			}
			r.known.dim = vectorKey.At(o).Len()
		}
		n, start, rows := r.known.dim, len(r.terms), 0
		if r.terms, rows = euclid.AppendRows(r.terms, matrixKey.At(o), n, "A", place); rows != n {
			matrixKey.At(o).Expected("A of %s to have %s", place(), wording.Count(n, "row"))
		}
		a := dense.Matrix{Rows: n, Cols: n, Data: r.terms[start:]}
		if scratch == nil {
			scratch = make([]float64, n*n)
		}
		if why := flaw(a, scratch); why != "" {
			matrixKey.At(o).Failf("A of %s %s", place(), why)
		}
		r.known.meet(k+1, a)
		r.terms, r.start = euclid.AppendVector(r.terms, vectorKey.At(o), n, "b", place), append(r.start, start)
	}
	if r.known.dim == 0 {
		v.Expected(`at least one {"A": [[…]], "b": […]}`)
	}
	r.known.steps, r.known.stored = len(r.start), float64(len(r.terms)+len(r.start))
	n := r.known.dim
	r.known.typicalA = dense.Zeros(n, n)
	for start := 0; start < len(r.terms); start += n*n + n {
		vec.AddScaled(r.known.typicalA.Data, 1/float64(len(r.start)), r.terms[start:])
	}
	return r
}

func (r *record) facts() *facts { return &r.known }

func (r *record) judge(names []string) judgement {
	n := r.known.dim
	var all []dense.Matrix
	for start := 0; start < len(r.terms); start += n*n + n {
		all = append(all, dense.Matrix{Rows: n, Cols: n, Data: r.terms[start : start+n*n]})
	}
	j := judgement{
		semidefinite: theory.Semidefinite.Holding("Every recorded Aₖ is symmetric and positive semidefinite, to the digits given."),
		meanB:        theory.MeanOfB.Undecided("A finite record cannot show whether the running mean of bₖ has a limit."),
	}
	j.judgeMean(r.known.typicalA, euclid.NewSpan(n, all...), names)
	if j.meanA.Status == theory.Holds {
		j.meanA = theory.MeanOfA.Undecided("The recorded Aₖ see every direction, but a finite record cannot show that their running mean has a limit.")
	}
	return j
}

type recordFeed struct {
	*record
	step int
}

func (r *record) open(int64, *stream.Noise, int) feed { return &recordFeed{record: r} }

func (f *recordFeed) pasts() int { return 0 }

func (f *recordFeed) observe(k int, _ []float64) { f.step = k }

func (f *recordFeed) at(int) (a, b []float64) {
	if f.step >= len(f.start) || f.start[f.step] < 0 {
		return nil, nil
	}
	n, term := f.known.dim, f.terms[f.start[f.step]:]
	return term[:n*n], term[n*n : n*n+n]
}
