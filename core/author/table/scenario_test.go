package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"hearsay/core/base/random"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// learned imports a file, runs the scenario to its end, and gives the worst node's held-out error.
func learned(t *testing.T, file string, change func(*Choice)) (*Data, float64) {
	t.Helper()
	d, err := selected(file, change)
	if err != nil {
		t.Fatal(err)
	}
	text, _, err := d.Scenario("test.csv")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read(text)
	if err != nil || len(s.Warnings) > 0 {
		t.Fatalf("%v %v in\n%.900s", err, s, text)
	}
	run := learn.New(s, learn.Options{})
	if err := run.AdvanceTo(s.Steps); err != nil {
		t.Fatal(err)
	}
	return d, run.Summary().Worst
}

// ridgeError is the held-out error of batch kernel ridge regression on the same rows, with the
// width and ridge of least leave-one-out error.
func ridgeError(d *Data) (heldOutError float64) {
	rows, mean := d.training(), d.baseline()
	var test []*row
	for i, r := range d.rows {
		if r.node == heldOut {
			test = append(test, &d.rows[i])
		}
	}
	n, box := len(rows), d.domain()
	y := mat.NewVecDense(n, nil)
	for i, r := range rows {
		y.SetVec(i, r.numbers[valueAt]-mean)
	}
	least := math.Inf(1)
	for span := 1.5; span < 50; span *= 1.3 {
		width := max(box.Hi[0]-box.Lo[0], box.Hi[1]-box.Lo[1]) / span
		k := func(a, b *row) float64 {
			return math.Exp(-math.Pow(math.Hypot(a.numbers[0]-b.numbers[0], a.numbers[1]-b.numbers[1])/width, 2))
		}
		for ridge := 1e-3; ridge < 5; ridge *= 4 {
			gram := mat.NewSymDense(n, nil)
			for i, a := range rows {
				for j, b := range rows[:i] {
					gram.SetSym(i, j, k(a, b))
				}
				gram.SetSym(i, i, 1+ridge)
			}
			var factor mat.Cholesky
			var inverse mat.SymDense
			var weights mat.VecDense
			if !factor.Factorize(gram) || factor.InverseTo(&inverse) != nil {
				continue
			}
			weights.MulVec(&inverse, y)
			leftOut, squares := 0.0, 0.0
			for i := range n {
				leftOut += math.Pow(weights.AtVec(i)/inverse.At(i, i), 2)
			}
			for _, r := range test {
				residual := r.numbers[valueAt] - mean
				for i, center := range rows {
					residual -= weights.AtVec(i) * k(r, center)
				}
				squares += residual * residual
			}
			if leftOut < least {
				least, heldOutError = leftOut, math.Sqrt(squares/float64(len(test)))
			}
		}
	}
	return heldOutError
}

// impact is a jolt that rings out, read at uneven times with uneven noise.
func impact(offset, scale float64) string {
	stream := random.NewKey(1, "impact").At(0)
	file := "site,t,a\n"
	for i := range 140 {
		u := math.Pow(stream.Uniform(), 1.3)
		value := math.Sin(14*u)*math.Exp(-20*(u-0.4)*(u-0.4)) + (0.1+0.8*u*(1-u))*(2*stream.Uniform()-1)
		file += fmt.Sprintf("s%d,%v,%v\n", i%12, offset+scale*u, offset+scale*value)
	}
	return file
}

func TestDefaultsRivalRidgeRegression(t *testing.T) {
	var ridge float64
	for _, assign := range []string{ByRegion, InTurn, ByColumn} {
		d, got := learned(t, impact(0, 1), func(c *Choice) { c.Assign = assign })
		if ridge == 0 {
			ridge = ridgeError(d)
		}
		if got > 1.25*ridge {
			t.Errorf("by %s: held-out error %v, but ridge regression has %v", assign, got, ridge)
		}
	}
}

func TestDefaultsFollowScaleAndOffset(t *testing.T) {
	_, want := learned(t, impact(0, 1), nil)
	for _, c := range [][2]float64{{1e9, 1}, {0, 1e-9}, {-3e9, 1e9}} {
		if _, got := learned(t, impact(c[0], c[1]), nil); math.Abs(got/c[1]/want-1) > 0.02 {
			t.Errorf("offset %g, scale %g: held-out error %v, want %v", c[0], c[1], got/c[1], want)
		}
	}
}

// noisy is a table of f at the inputs, with noise of standard deviation 0.2.
func noisy(rows int, input func(i int) float64, f func(x float64) float64) string {
	stream := random.NewKey(1, "noisy").At(0)
	file := []string{"t,v"}
	for i := range rows {
		file = append(file, fmt.Sprintf("%v,%v", input(i), f(input(i))+0.2*math.Sqrt(3)*(2*stream.Uniform()-1)))
	}
	return strings.Join(file, "\n")
}

// No fit can go below the noise, so a bound on the ratio to it also bounds the ratio to ridge regression.
func TestALongRecordKeepsItsCycle(t *testing.T) {
	hours := func(i int) float64 { return float64(i) }
	file := noisy(24*150, hours, func(x float64) float64 { return 8*math.Sin(x/1400) + 3*math.Sin(2*math.Pi*x/24) })
	if _, got := learned(t, file, nil); got > 1.25*0.2 {
		t.Errorf("held-out error %v, with noise of 0.2", got)
	}
}

func TestAFarInputSpoilsNothing(t *testing.T) {
	for far, skipped := range map[float64]bool{400: false, 1e7: true} {
		file := noisy(400, func(i int) float64 { return float64(i) / 40 }, math.Sin) + fmt.Sprintf("\n%v,0", far)
		if d, got := learned(t, file, nil); got > 1.25*0.2 || len(d.Doubts) != 1 || d.Doubts[0].Skipped != skipped {
			t.Errorf("with a row at %v: held-out error %v, doubts %v", far, got, d.Doubts)
		}
	}
}

func TestAFitNoBetterThanTheMeanIsReported(t *testing.T) {
	for size, poor := range map[float64]bool{0: true, 1: false} {
		d, _ := selected(noisy(300, func(i int) float64 { return float64(i) / 40 }, func(x float64) float64 { return size * math.Sin(x) }), nil)
		text, warning, err := d.Scenario("")
		if err != nil || (warning != "") != poor || strings.Contains(string(text), "no better than the mean") != poor {
			t.Errorf("with a signal of size %v: got %q, %v", size, warning, err)
		}
	}
}

func TestTheDomainEndsAtTheData(t *testing.T) {
	d, _ := selected("year,level\n2000.04,1\n2010,2\n2020.083,3", nil)
	if text, _, _ := d.Scenario(""); !strings.Contains(string(text), `"domain": [2000.04, 2020.083]`) {
		t.Errorf("got %s", text)
	}
}

func TestPlaneWithUnlikeAxes(t *testing.T) {
	stream := random.NewKey(1, "plane").At(0)
	file := "x,y,value\n"
	for range 300 {
		x, y := stream.Uniform(), stream.Uniform()
		file += fmt.Sprintf("%v,%v,%v\n", x, 5000+1000*y, math.Sin(4*x)*math.Cos(5*y))
	}
	if d, got := learned(t, file, nil); got > 0.05 || d.labels[1] != "y (in units of 1000)" {
		t.Errorf("held-out error %v with the labels %q", got, d.labels)
	}
}

func TestSinglePassLearns(t *testing.T) {
	stream := random.NewKey(1, "pass").At(0)
	var file strings.Builder
	for range 3000 {
		x := stream.Uniform()
		fmt.Fprintf(&file, "%v\t%v\n", x, 100+math.Sin(9*x))
	}
	if _, got := learned(t, file.String(), func(c *Choice) { c.Once = true }); got > 0.05 {
		t.Errorf("held-out error %v", got)
	}
}

func TestSmallestTablesRun(t *testing.T) {
	for _, file := range []string{"1,2\n2,3", "1,7\n2,7\n3,7\n4,7\n5,7\n6,7\n7,7", "0,1e99\n1e99,-1e99", "1,1\n1,2\n1,3\n1,4\n1,5\n2,6"} {
		for _, once := range []bool{false, true} {
			if _, got := learned(t, file, func(c *Choice) { c.Once = once }); math.IsNaN(got) {
				t.Errorf("%q gives NaN", file)
			}
		}
	}
}

func TestRowsReachNodes(t *testing.T) {
	const file = "who,x,y\nb,5,0\na,1,0\nb,4,0\nc,2,0\na,6,0\nb,3,0"
	for assign, want := range map[string][]int{ByRegion: {2, 0, 1, 0, 2, 1}, InTurn: {0, 1, 2, 0, 1, 2}, ByColumn: {0, 1, 0, 2, 1, 0}} {
		d, err := selected(file, func(c *Choice) { c.Assign, c.Nodes, c.HoldOut = assign, 3, 0 })
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(d.rows, want, func(r row, node int) bool { return r.node == node }) {
			t.Errorf("by %s: got %v, want the nodes %v", assign, d.rows, want)
		}
	}
}

func TestTheEndsOfALineAreLearntFrom(t *testing.T) {
	file := noisy(30, func(i int) float64 { return float64(i) }, math.Sin)
	for seed := range int64(40) {
		d, err := selected(file, func(c *Choice) { c.Seed = seed })
		if err != nil || d.HeldOut != 6 || d.rows[0].node == heldOut || d.rows[29].node == heldOut {
			t.Fatalf("seed %d: %v, %+v", seed, err, d.rows)
		}
	}
}

func TestCodesAmongInputsAndCodesWithoutNinesAreSeen(t *testing.T) {
	file := noisy(30, func(i int) float64 { return float64(100 * i) }, math.Sin)
	for rows, want := range map[string]string{
		"\n-999,0.5":        "[Skipped 1 row with -999, which looks like a code for a missing value, on line 32.]",
		"\n5,-200\n7,-200":  "[Kept 2 rows with -200, which looks like a code for a missing value, first on line 32.]",
		"\n999,0.5\n5,-200": "[]",
	} {
		if d, err := selected(file+rows, nil); err != nil || fmt.Sprint(d.Doubts) != want {
			t.Errorf("%q: %v, %v", rows, d.Doubts, err)
		}
	}
}
