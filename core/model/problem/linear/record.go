package linear

import (
	"fmt"

	"hearsay/core/base/dense"
	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/internal/euclid"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// record is observations from the file. It never changes, so it is its own feed.
type record struct {
	dim     int
	streams []recordedStream
}

// recordedStream stacks the observations of one node. Step k has rows starts[k] to starts[k+1].
type recordedStream struct {
	h, y   []float64
	starts []int
}

var (
	dataKey         = problem.DataKey("Observations", "One list per node. Entry k has H and y, or is null.", key.ListOf(key.AnyOf(observationForm, key.Null))).Each("node")
	observationForm = key.Object("", "", "", hKey, yKey)
	hKey            = key.Matrix.As("H", "", "").Required()
	yKey            = key.Vector.As("y", "", "").Required()
)

// readRecord reads one list per node. If dim is 0, the first H sets it.
func readRecord(v field.Value, dim, nodes int) *record {
	requireOneEach(v, nodes, "a list of observations")
	r := &record{dim: dim, streams: make([]recordedStream, nodes)}
	for node, list := range v.Items() {
		if !list.IsList() {
			list.Expected("the list of observations of node %d", node)
		}
		s := &r.streams[node]
		s.starts = []int{0}
		for k, item := range list.Items() {
			if !item.IsNull() {
				r.readObservation(s, item, func() string { return fmt.Sprintf("node %d, step %d", node, k) })
			}
			s.starts = append(s.starts, len(s.y))
		}
	}
	if r.dim == 0 {
		v.Failf(`there is no observation and no "truth", so the number of components is unknown; give one of them`)
	}
	return r
}

func (r *record) readObservation(s *recordedStream, v field.Value, place euclid.Place) {
	if !v.IsObject() {
		v.Expected(`{"H": [[…]], "y": […]} or null for %s`, place())
	}
	o := observationForm.Read(v)
	h := hKey.At(o)
	if r.dim == 0 {
		if !h.IsList() || h.Len() == 0 || !h.First().IsList() || h.First().Len() == 0 {
			h.Expected("H of %s to be a list of rows, such as [[1, 0]]", place())
		}
		r.dim = h.First().Len()
		euclid.CheckSize(h, len(r.streams), r.dim, 0)
	}
	var rows int
	s.h, rows = euclid.AppendRows(s.h, h, r.dim, "H", place)
	s.y = euclid.AppendVector(s.y, yKey.At(o), rows, "y", place)
}

func (r *record) longest() (steps int) {
	for _, s := range r.streams {
		steps = max(steps, len(s.starts)-1)
	}
	return steps
}

func (r *record) bound() (bound float64) {
	for node, s := range r.streams {
		for k := range len(s.starts) - 1 {
			h, y := r.at(node, k)
			bound = raiseBound(bound, dense.Matrix{Rows: len(y), Cols: r.dim, Data: h})
		}
	}
	return bound
}

func (r *record) values(int) (count float64) {
	for _, s := range r.streams {
		count += float64(len(s.h) + len(s.y) + len(s.starts))
	}
	return count
}

func (r *record) mostRows() (rows int) {
	for _, s := range r.streams {
		for k, end := range s.starts[1:] {
			rows = max(rows, end-s.starts[k])
		}
	}
	return rows
}

func (r *record) mean(node int) (float64, dense.Matrix) {
	s := r.streams[node]
	return 1 / float64(max(1, len(s.starts)-1)), dense.Matrix{Rows: len(s.y), Cols: r.dim, Data: s.h}
}

func (r *record) properties() properties {
	return properties{
		bounded:    verdict{theory.Holds, "A finite record of matrices is bounded, " + boundedMoments},
		stationary: verdict{theory.Unknown, "The recorded rows see every direction, but a finite record cannot show that they go on doing so."},
	}
}

func (r *record) open(int64, *stream.Noise, int) feed { return r }

func (r *record) aim([]float64) {}

func (r *record) observe(int) {}

func (r *record) at(node, k int) (h, y []float64) {
	s := &r.streams[node]
	if k+1 >= len(s.starts) {
		return nil, nil
	}
	first, end := s.starts[k], s.starts[k+1]
	return s.h[first*r.dim : end*r.dim], s.y[first:end]
}

func (r *record) Memory() []float64 { return nil }
