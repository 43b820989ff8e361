package dense

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func filled(rows, cols int) Matrix {
	m := Zeros(rows, cols)
	for i := range m.Data {
		m.Data[i] = math.Sin(float64(i*i + rows))
	}
	return m
}

func TestProducts(t *testing.T) {
	for _, n := range []int{1, 2, 7, 17, 50, 101} {
		a, b := filled(n, n+3), filled(n+3, n+1)
		var want mat.Dense
		want.Mul(mat.NewDense(a.Rows, a.Cols, a.Data), mat.NewDense(b.Rows, b.Cols, b.Data))
		if !floats.EqualApprox(Mul(a, b).Data, want.RawMatrix().Data, 1e-12) || !floats.EqualApprox(MulSymmetric(a, a.T()).Data, Mul(a, a.T()).Data, 1e-12) {
			t.Errorf("a product with %d rows is wrong", n)
		}
	}
}

func TestEigen(t *testing.T) {
	for _, n := range []int{1, 2, 3, 40} {
		a := filled(n, (n+1)/2)
		m := MulSymmetric(a, a.T())
		values, vectors, ok := Eigen(m)
		rebuilt := Zeros(n, n)
		for p, value := range values {
			rebuilt.AddOuter(value, vectors.Row(p), vectors.Row(p))
		}
		if !ok || !floats.EqualApprox(rebuilt.Data, m.Data, 1e-12) || !floats.EqualApprox(Mul(vectors, vectors.T()).Data, Identity(n).Data, 1e-12) {
			t.Errorf("the eigenvectors of %d rows are wrong", n)
		}
	}
}
