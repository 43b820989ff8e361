package linear

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/stream"
)

func TestSumsOfALongWindowAreThoseOfItsTerms(t *testing.T) {
	for _, sensors := range []string{`{"type": "regressors", "rows": 2}`, `{"type": "matrices", "H": [[1, 2]], "availability": 0.1}`} {
		w, err := field.Read([]byte(`{"truth": [1, -2], "window": 13, "sensors": `+sensors+`}`), func(v field.Value) *windowSums {
			noise := stream.NewNoise(1, 2)
			noise.Set(&stream.NoiseModel{Laws: slices.Repeat([]stream.Law{{Sigma: 1}}, 2)})
			return read(v.Object("truth", "window", "sensors"), &network.Graph{Nodes: 2}).Build(nil).Open(1, noise).(*windowSums)
		})
		if err != nil {
			t.Fatal(err)
		}
		f := []float64{0.3, 0.7}
		innovationAt := func(k int) []float64 {
			w.Observe(k)
			_, direction := w.Innovation(1, f)
			return slices.Clone(direction)
		}
		for k := range 45 {
			before := slices.Clone(w.Memory())
			got, want := innovationAt(k), make([]float64, 2)
			_, direction := w.sensors.Innovation(1, f)
			if copy(want, direction); !floats.EqualApprox(got, want, 1e-13) {
				t.Fatalf("%s, step %d: %v, want %v", sensors, k, got, want)
			}
			for later := k + 1; later < k+20; later++ {
				w.Observe(later)
			}
			if copy(w.Memory(), before); !slices.Equal(innovationAt(k), got) {
				t.Fatalf("%s, step %d: a rewind changed the digits", sensors, k)
			}
		}
	}
}
