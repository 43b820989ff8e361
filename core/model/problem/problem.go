// Package problem is the contract between recursion (3.6) and a family of problems.
//
// An estimate is a vector of coordinates in an orthonormal basis of the family's Hilbert space.
// A family supplies the innovation H*(y − Hf) and a way to read coordinates onto a grid; the
// update, gains, events, checkpoints and baselines are the same for all.
package problem

import (
	"fmt"

	"hearsay/core/base/field"
	"hearsay/core/model/gain"
	"hearsay/core/model/geometry"
	"hearsay/core/model/stream"
	"hearsay/core/model/theory"
)

// Problem is an inverse problem. It never changes, so runs on several goroutines may share it.
type Problem interface {
	Traits() *Traits
	// Read writes the values of f on the grid to dst.
	Read(dst, f []float64)
	// ReadElement reads a formula or a vector, whichever suits the problem.
	ReadElement(v field.Value) Element
	// Open starts the observations of one run.
	Open(seed int64, noise *stream.Noise) Sensors
	// Claims judges the final noise, leaving out the sensors that stay silent (nil means none).
	// It may take a while, and is never called before the first frame.
	Claims(noise *stream.NoiseModel, silent []bool) theory.Claims
}

// Traits are the fixed facts of a problem.
type Traits struct {
	Dim     int       // coordinates per estimate
	Initial []Element // per node; nil means zero
	Space   geometry.Space
	Truth   []float64 // f₀ on the grid, as it starts; nil if unknown
	Moving  Truth     // nil unless f₀ depends on the step

	TruthName string // in Kouritzin's problem, where Truth is no f₀ that is measured; else ""

	// Coordinates are those of f₀, nil if it need not lie in the space. Remainder is the squared
	// norm of its part outside the basis: ‖f − f₀‖² = ‖f − Coordinates‖² + Remainder.
	Coordinates []float64
	Remainder   float64

	// HeldOut is the RMS error of f, after so many steps, on rows kept from training; nil without such rows.
	HeldOut func(step int, f []float64) float64

	Bound    float64        // sup ‖H*H‖, or a safe high estimate where H is unbounded
	Gain     *gain.Schedule // the default a(k), where it is not the usual one
	HasRows  bool           // its sensors are RowSensors
	Recorded bool           // observations come from the file, so no noise is added
	Steps    int            // the longest recorded stream
	Dwell    int            // the steps for which each of its entries is seen, if they are times; else 0
	Endless  bool           // the record is resampled, so its length is not the run's
	Accuracy float64        // of the basis, where it falls short of the stated one; else 0
	Blurred  bool           // the basis that the kernel needs is too large to hold, so a coarser one stands in
	Bytes    int            // held by the problem and one run's sensors, roughly
	Traces   []Trace        // names what a Tracer reports

	// Support is where each node samples, for problems where that may follow the graph's layout.
	Support [][]geometry.Box
}

// MaxBytes limits the state of one run.
const MaxBytes = 512 << 20

// PastLimit words a state of more than [MaxBytes].
func PastLimit(bytes float64) string {
	return fmt.Sprintf("%.0f MB of state, past the limit of %d MB", bytes/(1<<20), MaxBytes>>20)
}

// CheckSize refuses section, before anything is allocated, if it needs too many float64 values.
func CheckSize(section field.Value, values float64) {
	if bytes := 8 * values; bytes > MaxBytes {
		section.Failf("this run needs %s; use fewer nodes or a smaller problem", PastLimit(bytes))
	}
}

// NodeValues counts the values that the nodes of a run hold: each has two estimates of dim
// coordinates, one to read and one to write, and its values at the points of the grid.
func NodeValues(nodes, dim, points int) float64 {
	return float64(nodes) * (2*float64(dim) + float64(points))
}

// RunValues counts those of a whole run on so many nodes, with the problem's own.
func (t *Traits) RunValues(nodes int) float64 {
	return NodeValues(nodes, t.Dim, t.Space.Size()) + float64(t.Bytes/8)
}
