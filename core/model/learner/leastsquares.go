package learner

import (
	"cmp"
	"errors"
	"math"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
)

var ridgeKey = key.Number("ridge", "Ridge λ", "The weight of ‖f‖² in the fit; by default a thousandth of sup‖H*H‖.").Above(0).LogSlider(1e-6, 100)

func init() {
	register(Kind{
		Type: "least-squares", Title: "Least squares", Help: "The benchmark: the best fit to every observation so far, as if all were at one place.", Rank: 9,
		Keys:   key.Set{ridgeKey},
		Rule:   Rule{Combine: []string{"f ← argmin ∑ ‖ y − H f ‖ ² + λ ‖ f ‖ ²"}, Words: "The centre fits all observations so far.", Term: "refit"},
		Centre: true,
		Gains:  func(advice *gain.Advice, _ *network.Graph) { advice.A = 0 },
		Suits: func(p problem.Problem, _ int, _ []network.Edge) error {
			if !p.Traits().HasRows {
				return errors.New("it is the benchmark of kernel and linear problems only")
			}
			return nil
		},
		Read: leastSquares,
	})
}

// leastSquares minimises Σ‖y − Hf‖² + λ‖f‖². It keeps that sum as ‖Rf − z‖² plus a constant, with R
// triangular, so a step costs the same however many came before.
func leastSquares(o field.Object) Open {
	ridge := ridgeKey.Or(o, 0)
	return func(run Setup) Update {
		n := run.Dim
		fit := triangle{n: n, rows: run.Keep(n, n+1), block: run.Scratch(blockRows, n+1), sum: run.Scratch(1, n+1)}
		root := math.Sqrt(cmp.Or(ridge, run.Problem.Traits().Bound/1000, 1))
		return func(s *Step) {
			for i := 0; i < n && s.K == 0; i++ {
				fit.row(i)[i] = root
			}
			s.Upload()
			for node := range run.Nodes {
				if s.Hears(node) {
					fit.add(s.Sensors.(problem.RowSensors).Rows(node))
				}
			}
			fit.solve(s.Next[:n])
			s.Share(s.Next)
		}
	}
}
