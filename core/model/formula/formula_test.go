package formula

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/base/field"
)

// compile reads text as a formula in x and y, and hands it to each check.
func compile(text string, checks ...func(*Formula, field.Value)) (*Formula, error) {
	quoted, _ := json.Marshal(text)
	return field.Read(quoted, func(v field.Value) *Formula {
		f := Read(v, "x", "y")
		for _, check := range checks {
			check(f, v)
		}
		return f
	})
}

func batchAt(f *Formula, x, y float64) float64 {
	values := make([]float64, 3)
	f.NewBatch(5).Eval(values, []float64{0, 1, x}, []float64{1, 0, y})
	return values[2]
}

func Example() {
	f, _ := field.Read([]byte(`"−2^2 + cos(π·x)**2"`), func(v field.Value) *Formula { return Read(v, "x") })
	fmt.Println(f.Eval(1))
	// Output: -3
}

func TestValues(t *testing.T) {
	const x, y = 3, -2
	for text, want := range map[string]float64{
		"-x^2": -9, "2^3^2": 512, "2^-1": 0.5, "-2**-y": -4, "x^-2": 1.0 / 9, "y^3": -8, "y^0": 1, "x² + y³": 1,
		"1 - x - y": 0, "12/x/y": -2, "1 + 2*x": 7, "--x": 3, "+x*-y": 6, "3*(2*(x+1)+1)-1": 26, "-(x-1)": -2,
		"1e−2 + .5 + 2.": 2.51, "2 × x ÷ 4 − 1": 0.5, "SIN(Pi/2) + ln(e)": 2, "cos(π*x)": -1, " x\n": 3, "7": 7,
		"min(x, y, 0)": -2, "max(1,2)": 2, "abs(y)*sign(y)": -2, "floor(-x/2) + ceil(x/2) + round(x/2)": 2,
		"mod(y, x)": 1, "mod(x, y)": -1, "step(0) + step(y)": 1, "hypot(x, 4)": 5, "pow(4, 1/2)": 2,
		"atan2(-(x-3), y)": math.Pi, "exp(1 - x)": math.Exp(-2), "log10(1000) + log2(8) + cbrt(8)": 8,
		"x > 2 and y < 0": 1, "x ≤ 2 || y != -2": 0, "1 + 1 == 2": 1, "(x >= 3)*5": 5, "1 or 0 and 0": 1,
		"if(y < 0, 1, sqrt(y))": 1, "if(x - 3, 1, 2*y + 1)": -3, "(-1)^x": -1,
	} {
		f, err := compile(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if one, many := f.Eval(x, y), batchAt(f, x, y); !(math.Abs(one-want) < 1e-14 && math.Abs(many-want) < 1e-14) {
			t.Errorf("%s = %v alone and %v in a batch, want %v", text, one, many, want)
		}
	}
}

func TestFarDomainKeepsItsDigits(t *testing.T) {
	f, _ := compile("0.1*(x - 1e9) + 0.3")
	if got := batchAt(f, 1e9+0.5, 0); math.Abs(got-0.35) > 1e-16 {
		t.Errorf("got %v, want 0.35", got)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2x": `character 6 of the formula, in "1 + 2x": a product needs its *: write 2*x`,
		"2π":     "write 2*π", "x(x+1)": "write x*(", "(x)(y)": "write )*(",
		"0,5*x": "decimal comma", "sin(0,5*x)": "decimal comma", "(0,5)": "decimal comma",
		"sine(x)": `did you mean "sin"`, "X": `expected "x", "y"`, "z": `unknown name "z"`, "np.sin(x)": "no prefix",
		"f(x) = x": "right-hand side", "y = x": "right-hand side", "|x|": "abs(x)", `\sin x`: "LaTeX", "e^{x}": "group with ( )",
		"sin x": "needs parentheses", "sin(x, y)": "one argument, found 2", "if(x, 1)": "three arguments", "min(x)": "two arguments",
		"(x": "never closed", "x)": `found ")"`, "x +": "ends after +", " ": "empty", "0 < x < 1": "do not chain",
		"1e999": "limit", "1.2.3": "expected a number", "“x”": `found "“"`,
		strings.Repeat("(", 65) + "x" + strings.Repeat(")", 65): "limit of 64 levels",
		strings.Repeat("x^", 65) + "x":                          "limit of 64 levels",
		strings.Repeat("x+", 2048) + "x":                        "limit of 4096",
	} {
		if _, err := compile(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}

func TestJustUnderTheLimits(t *testing.T) {
	for text, want := range map[string]float64{
		strings.Repeat("(x+", 64) + "x" + strings.Repeat(")", 64): 65,
		strings.Repeat("x+", 2047) + "x ":                         2048,
		strings.Repeat("−", 4095) + "x":                           -1,
	} {
		f, err := compile(text, on(-1, 1))
		if err != nil || f.Eval(1, 0) != want || batchAt(f, 1, 0) != want {
			t.Errorf("%.20s: %v, want the value %v", text, err, want)
		}
	}
}

func on(lo, hi float64) func(*Formula, field.Value) {
	return func(f *Formula, v field.Value) { f.RequireFinite(v, [2]float64{lo, hi}, [2]float64{lo, hi}) }
}

func TestRequireFinite(t *testing.T) {
	for _, c := range []struct {
		text   string
		lo, hi float64
		want   string // in the refusal; empty if there is none
	}{
		{"sqrt(1-x^2)", -1, 1, ""}, {"sqrt(x - x*x)", 0, 1, ""}, {"asin(x) + x^y", 0, 1, ""},
		{"1/(x*x - 2*x + 1.0001)", -2, 4, ""}, {"1/(1 + 25*x^2)", -1, 1, ""}, {"log(x + 1e-30)", 0, 1, ""},
		{"exp(-1/x^2)", -2, 4, ""}, {"atan(1/x)", -2, 4, ""}, {"tan(x)", -1.5, 1.5, ""}, {"abs(x)^0.3", -2, 4, ""},
		{"if(x == 0, 1, sin(x)/x)", -2, 4, ""}, {"if(x == 0, 100, 100*sin(x)/x)", -2, 4, ""},
		{"if(x > 0, x*log(x), 0)", -2, 4, ""}, {"if(x^2 + y^2 < 1, sqrt(1 - x^2 - y^2), 0)", -2, 4, ""},
		{"sqrt(mod(x, 1))", -2, 4, ""}, {"sqrt(x - floor(x))", -2, 4, ""}, {"1/(x - floor(x) + 0.1)", -2, 4, ""},
		{"sqrt(1 - sin(x)^2)", -9, 9, ""}, {"sqrt(x - 1e9)", 1e9, 1e9 + 1, ""}, {"1/(2*step(x) - 1)", -2, 4, ""},
		{"if(abs(x) < 1, exp(-1/(1 - x^2)), 0)", -2, 4, ""}, {"x^20 + (x-9)^-21", -2, 4, ""},
		{"sqrt(0.01 - x^2)", -0.1, 0.1, ""}, {"(0.01 - x^2)^1.5", -0.1, 0.1, ""}, {"sqrt(2*(0.09 - (x - 1.1)^2)/3)", 0.8, 1.4, ""},
		{"if(hypot(x, y) <= 0.1, sqrt(0.01 - x^2 - y^2), 0)", -0.1, 0.1, ""},

		{"sqrt(0.01 - x^2)", -0.1, 0.1000000001, "undefined"}, {"sqrt(0.01 - x^2 - y^2)", -0.1, 0.1, "undefined"},
		{"1/sqrt(0.01 - x^2)", -0.1, 0.1, "infinite"}, {"sqrt(x)", -1e-300, 1, "undefined"}, {"sqrt(x - 1e-30)", 0, 1, "undefined"},
		{"1/x", -2, 4, "x = 0"}, {"1/(x - 0.123456)", -2, 4, "x = 0.123456"}, {"1/(x^2 - 2)", 0, 4, "x = 1.41421356237"},
		{"tan(x)", 0, 2, "x = 1.5707963267"}, {"1/cos(x)^2", 0, 2, "x = 1.5707963267"}, {"1e-9/(x^2 - 2)^2", 0, 4, "x = 1.414"},
		{"log(x)", 0, 1, "x = 0"}, {"log(abs(x^2 - 2))", 0, 4, "x = 1.414"}, {"sin(x)/x", -2, 4, "x = 0"},
		{"sin(1/x)", -2, 4, "x = 0"}, {"sqrt((x - 0.3)^2 - 1e-14)", -2, 4, "undefined"}, {"x^0.5", -1, 1, "undefined"},
		{"1/(x^2 + y^2)", -2, 4, "x = 0, y = 0"}, {"1/(x^2 + y^2 - 2)", -2, 4, "infinite"}, {"exp(x^2)", 0, 20, "limit"},
		{"if(x > 0, 1/x, 0)", -2, 4, "infinite"}, {"1/0", 0, 1, "infinite"}, {"sqrt(x) > 1", -1, 1, "undefined"},
		{"if(x^2 + y^2 < 1, sqrt(1 - x^2 - y^2), 0) + 1/((x - 3.1)^2 + (y - 2.3)^2)", -2, 4, "x = 3.1"},
		{"1/(x - 1e9 - 0.3)", 1e9, 1e9 + 1, "x = 1000000000.3"}, {"1/(x - 3e-10)", 0, 1e-9, "x = 3e-10"}, {"mod(1, x)", -2, 4, "x = 0"},
	} {
		_, err := compile(c.text, on(c.lo, c.hi))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on [%g, %g]: got %v, want %q", c.text, c.lo, c.hi, err, c.want)
		}
	}
}

func TestASemicircleReachesItsEnds(t *testing.T) {
	f, _ := compile("sqrt(0.01 - x^2)")
	for x, want := range map[float64]float64{-0.1: 0, 0: 0.1, 0.06: 0.08, 0.1: 0} {
		if one, many := f.Eval(x, 0), batchAt(f, x, 0); !(math.Abs(one-want) < 1e-16) || one != many {
			t.Errorf("at %g: got %g and %g, want %g", x, one, many, want)
		}
	}
}

func TestRequireFiniteAtSteps(t *testing.T) {
	for text, finite := range map[string]bool{
		"(-1)^x/x": true, "1/(x - 2.5)": true, "(-1)^floor(log2(x))": true, "1/(x - 123456789)": false, "log(x - 1)": false, "2^x": false,
	} {
		_, err := compile(text, func(f *Formula, v field.Value) { f.RequireFiniteAtSteps(v, [2]float64{1, 1e9}) })
		if (err == nil) != finite {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func anyFormula(t *rapid.T, depth int) string {
	forms := []string{"x", "y", "2", "0.3", "1"}
	if depth > 0 {
		forms = append(forms, "(@+@)", "(@-@)", "@*@", "@/@", "(-@)", "(@)^2", "(@)^3", "(@)^(@)", "sin(@)", "sqrt(@)", "tan(@)",
			"log(@)", "max(@,@)", "mod(@,@)", "if(@,@,@)", "(@<@)", "abs(@)", "cosh(@)", "hypot(@,@)")
	}
	text := forms[len(forms)-1-rapid.IntRange(0, len(forms)-1).Draw(t, "form")]
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", anyFormula(t, depth-1), 1)
	}
	return text
}

func TestZeroHasNoSign(t *testing.T) {
	for _, text := range []string{"atan(1/(-x))", "atan(1/(x*y))", "atan(1/(-(1<1)) + x)", "atan((x*y)^-21)"} {
		f, _ := compile(text)
		if one, many := f.Eval(0, -1), batchAt(f, 0, -1); one != math.Pi/2 || many != one {
			t.Errorf("%s = %v in a batch, %v alone", text, many, one)
		}
	}
}

func TestBatchAndBoundsAgreeWithEval(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyFormula(t, 4)
		f, err := compile(text)
		if err != nil {
			t.Fatal(text, err)
		}
		x, y := rapid.Float64Range(0.1, 3).Draw(t, "x"), rapid.Float64Range(-3, -0.1).Draw(t, "y")
		want := f.Eval(x, y)
		if !(math.Abs(want) < 1e9) {
			return
		}
		if got := batchAt(f, x, y); math.Abs(got-want) > 1e-9*(1+math.Abs(want)) {
			t.Fatalf("%s = %v in a batch, %v alone", text, got, want)
		}
		if bound := f.root.bound([]interval{span(x-0.2, x), span(y, y+0.3)}); !bound.undefined && !span(bound.lo-1e-6, bound.hi+1e-6).has(want) {
			t.Fatalf("%s = %v, outside %v", text, want, bound)
		}
	})
}

const bumps = "exp(-(x-1)^2) - 0.7*exp(-(x+0.8)^2) + 0.5*exp(-(x-3)^2)"

func TestEvaluationIsLean(t *testing.T) {
	f, _ := compile(bumps)
	batch, x, values := f.NewBatch(10), make([]float64, 10), make([]float64, 10)
	if len(batch.passes) != 8 {
		t.Errorf("%d passes, want 8", len(batch.passes))
	}
	if allocations := testing.AllocsPerRun(10, func() { batch.Eval(values, x, nil); f.Eval(1, 2) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	if !f.Uses("x") || f.Uses("y") {
		t.Error("the formula uses x alone")
	}
}

func BenchmarkBatch(b *testing.B) {
	f, _ := compile(bumps)
	batch, x, values := f.NewBatch(10), []float64{-2, -1.3, -0.5, 0, 0.7, 1.2, 1.9, 2.6, 3.1, 3.8}, make([]float64, 10)
	for b.Loop() {
		batch.Eval(values, x, nil)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{bumps, "if(x<0 and y≥1, √x, 0,5)", "2x**−π", "max(1,x,tan(y))²/mod(x,1e-3)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if formula, err := compile(text, on(-1, 2)); err == nil {
			batchAt(formula, -1, 2)
			if value := formula.Eval(-1, 2); !(math.Abs(value) <= field.MaxNumber) {
				t.Errorf("%q passed as finite, but is %v", text, value)
			}
		}
	})
}
