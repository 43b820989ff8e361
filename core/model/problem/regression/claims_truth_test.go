package regression

import (
	"fmt"
	"strings"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/model/kernel"
	"hearsay/core/model/problem"
	"hearsay/core/model/theory"
)

// initial is y for holds, n for fails and ? for unknown.
func initial(c theory.Condition) string {
	return map[theory.Status]string{theory.Holds: "y", theory.Fails: "n", theory.Unknown: "?"}[c.Status]
}

// Each formula has its verdicts under the kernels Laplace, Matérn 3/2, Matérn 5/2, Gaussian and cubic.
func checkFormulas(t *testing.T, domain string, verdicts map[string]string) {
	kernels := []string{`"laplace", "width": 4`, `"matern32", "width": 4`, `"matern52", "width": 4`, `"gaussian", "width": 1`, `"polynomial", "degree": 3`}
	for text, want := range verdicts {
		var got, reasons string
		for _, kernel := range kernels {
			c := verdictOn(t, fmt.Sprintf(`"domain": %s, "kernel": {"type": %s}, "truth": %q`, domain, kernel, text))
			got, reasons = got+initial(c), reasons+"\n"+c.Reason
		}
		if got != want {
			t.Errorf("%s: got %s, want %s%s", text, got, want, reasons)
		}
	}
}

func TestFormulasOnALine(t *testing.T) {
	checkFormulas(t, "[0, 4]", map[string]string{
		"0":                                   "yyyyy",
		"exp(-(x-1)^2) - 0.7*exp(-(x+0.8)^2)": "yyyyn",
		"e^(2*x)/exp(x*x)*(1 + cosh(x))":      "yyyyn",
		"sqrt(exp(-2*abs(x-1)^2))":            "yyyyn",
		"x*sin(9*x)*exp(-1.9*x^2)":            "yyyyn",
		"exp(-2*x^2)":                         "yyynn",
		"exp(-(x-2000)^2*3)":                  "yyynn",
		"sin(2*x)":                            "yyynn",
		"sin(x)^2 + cos(x)^2":                 "yyyny",
		"sin(0.3*x) - sin(0.1*x + 0.2*x)":     "yyy??",
		"(x+1)^4 - x^4":                       "yyyny",
		"x^3 + 1e-30*x^4":                     "yyynn",
		"abs(x) + if(x < 9, 1, sign(x-1))":    "yyyny",
		"1/(1 + 25*x^2)":                      "yyynn",
		"tanh(x-2)":                           "yyynn",
		"exp(-x^4)":                           "yyy?n",
		"sign(sin(pi*(x+0.5)/2))":             "nnnnn",
		"sign(sin(1000*x))":                   "nnnnn",
		"sin(x) + 1e-20*step(x-1.3)":          "nnnnn",
		"mod(x, 1.1)":                         "nnnnn",
		"floor(x/5) + round(x)":               "nnnnn",
		"if(x > 1 and x < 1.000001, 1, 0)":    "nnnnn",
		"abs(x-pi)":                           "ynnnn",
		"abs(sin(3*x))":                       "ynnnn",
		"abs(mod(x+0.3, 2) - 1)":              "ynnnn",
		"(x-1)*sign(x-1)":                     "ynnnn",
		"max(0, x-1)^2":                       "yynnn",
		"if(x < 1, x^2, 2*x-1)":               "yynnn",
		"abs(x-1)^3":                          "yyynn",
		"abs(x-1)^1.75":                       "yynnn",
		"sqrt(x)":                             "nnnnn",
		"cbrt(x-2)":                           "nnnnn",
		"exp(-sqrt((x-1)^2))":                 "ynnnn",
		"(1+sqrt(3)*abs(x/0.7-1))*exp(-sqrt(3)*abs(x-0.7)/0.7)": "yyynn",
		"abs(x-1)^2*1 + abs(x-2) - abs(2-x)":                    "yyyn?",
		"sign(x-1)^2":                                           "nnnnn",
		"step(x-4)":                                             "nnnnn",
		"if(x == 1, 1, sin(x-1)/(x-1))":                         "????n",
	})
}

func TestManySectionsWrittenOut(t *testing.T) {
	var line, plane []string
	for i := range 40 {
		c := float64(i) / 10
		line = append(line, fmt.Sprintf("(1+2*abs(x-%g))*exp(-2*abs(x-%[1]g))", c))
		plane = append(plane, fmt.Sprintf("(1+hypot(x-%g,y-1))*exp(-hypot(x-%[1]g,y-1))", c))
	}
	checkFormulas(t, "[0, 4]", map[string]string{"0.5*(" + strings.Join(line, "-") + ")": "yyynn"})
	checkFormulas(t, "[[0, 4], [0, 2]]", map[string]string{strings.Join(plane, "+"): "yyynn"})
}

func TestFormulasOnAPlane(t *testing.T) {
	checkFormulas(t, "[[0, 2], [0, 2]]", map[string]string{
		"exp(-(x-1)^2)*exp(-y^2) - exp(-hypot(x-2, y)^2)": "yyyyn",
		"exp(-x^2 - x*y - y^2)":                           "yyyyn",
		"exp(-1.5*x^2 - 1.5*x*y - 1.5*y^2)":               "yyynn",
		"exp(-x^2)":                                       "yyynn",
		"x*y^2 - 1":                                       "yyyny",
		"exp(-hypot(x-1, y-0.3))":                         "ynnnn",
		"(y-1)*hypot(x-1, y-1)":                           "yynnn",
		"(1+sqrt(3*((x-0.7)^2+(y-1)^2)))*exp(-sqrt(3)*hypot(x-0.7, y-1))": "yyynn",
		"abs(x-y)":                         "nnnnn",
		"max(0, y-1)^2":                    "ynnnn",
		"abs(y-1)^3":                       "yynnn",
		"(x-0.31)^2 + (y-1.67)^2 < 0.0001": "nnnnn",
	})
}

func TestTruthInSpace(t *testing.T) {
	const (
		withGaussian, withLaplace, withMatern = `"kernel": {"width": 1, "type": "gaussian"}, `, `"kernel": {"type": "laplace"}, `, `"kernel": {"type": "matern52"}, `
		section, tent                         = `"truth": {"centers": [1], "weights": [2]}`, `"truth": {"points": [[0, 0], [2, 1], [4, 0]]}`
		straight                              = `"truth": {"points": [[0, 0.1], [1.1, 0.21], [4, 0.5], [5, 0]]}`
		homogeneous                           = `"kernel": {"type": "polynomial", "offset": 0}, `
	)
	for keys, want := range map[string]string{
		withGaussian + section:                                 "y finite sum",
		withGaussian + section + `, "baseline": 1`:             "n baseline",
		withLaplace + section + `, "baseline": 1`:              "y finite sum",
		withGaussian + `"truth": "2*exp(-(x-1)^2)"`:            "y finite sum of kernel sections",
		withGaussian + `"truth": "exp(-x^2)", "baseline": 1`:   "n baseline",
		withGaussian + `"truth": "1+exp(-x^2)", "baseline": 1`: "y baseline",
		withMatern + `"truth": "sign(x-1.5)"`:                  "n a jump at x = 1.5,",
		homogeneous + `"truth": "3*x^2"`:                       "y degree 2",
		homogeneous + `"truth": "x^2+x"`:                       "n degree 2",
		withLaplace + tent:                                     "y broken line",
		withMatern + tent:                                      "n corners",
		withMatern + straight:                                  "y straight",
		withGaussian + straight:                                "n straight",
		withMatern + `"truth": {"points": [[-1, 1e9], [1, 1000000000.2], [5, 1000000000.6]]}`: "y straight",
	} {
		if got := verdictOn(t, `"domain": [0, 4], `+keys); initial(got) != want[:1] || !strings.Contains(got.Reason, want[2:]) {
			t.Errorf("%s: %+v", keys, got)
		}
	}
}

// verdictOn judges the keys of a problem without building its basis, which is slow on a plane.
func verdictOn(t *testing.T, keys string) theory.Condition {
	t.Helper()
	p, err := field.Read([]byte("{"+keys+"}"), func(v field.Value) *Problem {
		o := v.Object("domain", "kernel", "truth", "baseline")
		p := &Problem{domain: problem.ReadDomain(o.Get("domain")), baseline: o.Get("baseline").Or("0").Number()}
		p.kernel = kernel.Read(o.Get("kernel"), p.domain.Box)
		p.truth = readTruth(o.Get("truth"), p.kernel, p.domain, 0)
		return p
	})
	if err != nil {
		t.Fatal(err)
	}
	return p.truthInSpace()
}
