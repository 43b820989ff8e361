package regression

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/vec"
	"hearsay/core/model/network"
)

func TestManyHeldOutRowsGiveTheErrorOfTheirResiduals(t *testing.T) {
	for _, kernel := range []string{`{"type": "gaussian"}`, `{"type": "gaussian", "width": 0.03}`, `{"type": "polynomial", "degree": 5}`} {
		for _, size := range []float64{1e-60, 1, 1e90} {
			const count = 700
			samples, list := rows{}, []string{"null"}
			for i := range count {
				x := math.Mod(0.618034*float64(i), 0.8) // the end of the domain has no rows
				samples, list = append(samples, x, size*x*x), append(list, fmt.Sprintf("[%v, %v]", x, size*x*x))
			}
			text := fmt.Sprintf(`{"domain": [0, 1], "kernel": %s, "data": [[]], "heldOut": [%s]}`, kernel, strings.Join(list, ","))
			p, err := field.Read([]byte(text), func(v field.Value) *Problem {
				return read(key.Either(v, forms[1]), &network.Graph{Nodes: 1}).Build(nil).(*Problem)
			})
			if err != nil {
				t.Fatal(err)
			}
			f, scratch := make([]float64, p.traits.Dim), p.basis.NewScratch()
			for step := range 20_000 {
				if step%4000 == 0 {
					want := floats.Norm(p.residuals(samples, f), 2) / math.Sqrt(count)
					if got := p.traits.HeldOut(step, f); !(math.Abs(got-want) < 1e-13*size) {
						t.Errorf("%s, size %g, step %d: error %g, want %g", kernel, size, step, got, want)
					}
				}
				sample, _ := p.row(samples, step%count)
				phi, value := p.basis.Features(scratch, sample.X, 0, f)
				vec.AddScaled(f, (sample.Value-value)/p.traits.Bound, phi)
			}
		}
	}
}
