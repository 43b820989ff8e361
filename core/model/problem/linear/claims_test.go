package linear_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"

	"hearsay/core/model/problem/internal/trial"
	"hearsay/core/model/theory"
	"hearsay/core/run/learn"
)

// The IEEE 14-bus branches: from-bus, to-bus, reactance (R. D. Christie, through PGLib-OPF, CC BY 4.0).
var branches = [][3]float64{
	{1, 2, .05917}, {1, 5, .22304}, {2, 3, .19797}, {2, 4, .17632}, {2, 5, .17388}, {3, 4, .17103}, {4, 5, .04211},
	{4, 7, .20912}, {4, 9, .55618}, {5, 6, .25202}, {6, 11, .1989}, {6, 12, .25581}, {6, 13, .13027}, {7, 8, .17615},
	{7, 9, .11001}, {9, 10, .0845}, {9, 14, .27038}, {10, 11, .19207}, {12, 13, .19988}, {13, 14, .34802},
}

// checkGrid reports on the flow readings (θᵢ − θⱼ)/x of the branches that keep accepts.
func checkGrid(t *testing.T, keep func(from, to float64) bool) theory.Report {
	areas := [][]float64{{1, 2, 5}, {3, 4, 7, 8}, {6, 11, 12, 13}, {9, 10, 14}}
	h, names := make([][][]float64, len(areas)), []string{}
	for area, buses := range areas {
		for _, b := range branches {
			if slices.Contains(buses, b[0]) && keep(b[0], b[1]) {
				row := make([]float64, 15)
				row[int(b[0])], row[int(b[1])] = 1/b[2], -1/b[2]
				h[area] = append(h[area], row[2:])
			}
		}
	}
	for bus := 2; bus <= 14; bus++ {
		names = append(names, fmt.Sprint("bus ", bus))
	}
	text, _ := json.Marshal(map[string]any{"problem": map[string]any{
		"type": "linear", "names": names, "truth": make([]float64, 13), "sensors": map[string]any{"type": "matrices", "H": h},
	}})
	return trial.Read(t, string(text)).Check()
}

func TestTheGridIsSeenOnlyJointly(t *testing.T) {
	report := checkGrid(t, func(_, _ float64) bool { return true })
	trial.Verdict(t, report, "excitation", theory.Holds, "from 2.718 to 1210")
	for area, rank := range []int{5, 5, 4, 3} {
		if got := report.Excitation.Nodes[area]; got.Status != theory.Fails || !strings.Contains(got.Reason, fmt.Sprint(rank, " of 13")) {
			t.Errorf("area %d: %+v, want rank %d", area, got, rank)
		}
	}
}

func TestUnseenBusesAreNamed(t *testing.T) {
	report := checkGrid(t, func(_, to float64) bool { return to != 8 })
	trial.Verdict(t, report, "excitation", theory.Fails, "bus 8")
	if e := report.Excitation; !slices.Equal(e.Unseen, []string{"bus 8"}) || e.Spectrum[12] != 0 || e.Spectrum[11] < 1 {
		t.Errorf("got %+v", e)
	}
	island := checkGrid(t, func(from, to float64) bool { return to != 7 && (from != 7 || to == 8) })
	trial.Verdict(t, island, "excitation", theory.Fails, "the direction bus 7 + bus 8")
	floating := checkGrid(t, func(from, _ float64) bool { return from != 1 })
	trial.Verdict(t, floating, "excitation", theory.Fails, "1 combination of bus 2, bus 3")
}

func TestVerdicts(t *testing.T) {
	const holds, fails, unknown = theory.Holds, theory.Fails, theory.Unknown
	for _, c := range []struct {
		sensors          string
		window           int
		bounded, excited theory.Status
		phrase           string
	}{
		{variants["gaussian"], 1, holds, holds, "every eigenvalue of ΣE[HᵀH] is 2"},
		{variants["student"], 1, fails, holds, ""},
		{`{"type": "regressors", "distribution": "student", "degrees": 9}`, 1, holds, holds, ""},
		{variants["correlated"], 1, fails, fails, "conditional mean"},
		{`{"type": "regressors", "distribution": "uniform", "correlation": 0.5}`, 1, holds, fails, ""},
		{variants["correlated"], 3, holds, holds, ""},
		{`{"type": "regressors", "mixing": [[1, 2]]}`, 1, holds, fails, "the direction θ₁ − 0.5·θ₂"},
		{`{"type": "matrices", "H": [[[1, 0]], [[0, 1]]], "availability": [1, 0]}`, 1, holds, fails, "θ₂"},
		{`{"type": "matrices", "H": [[1, 1e-30], [1, 0]]}`, 1, holds, holds, ""},
		{`{"type": "matrices", "H": [[1, 1], [1, 1.00000000001]]}`, 1, holds, unknown, ""},
		{`{"type": "matrices", "H": [[0.1, 0.3], [0.2, 0.6]]}`, 1, holds, fails, "1 of 2"},
		{`{"type": "matrices", "H": [[0.1, -0.3], [-1e-200, 3e-200], [7e50, -21e50]]}`, 1, holds, fails, "1 of 2"},
		{`{"type": "matrices", "H": [[1, 1], [1, 1.0000000000000002]]}`, 1, holds, unknown, "too faint"},
		{`{"type": "matrices", "H": [[0.3333333333333333, 1], [1, 3]]}`, 1, holds, unknown, "too faint"},
	} {
		report := trial.Read(t, withSensors(c.sensors, c.window)).Check()
		trial.Verdict(t, report, "operator-bounded", c.bounded, "")
		trial.Verdict(t, report, "excitation", c.excited, c.phrase)
		if strings.Contains(report.Theorem, "Kouritzin") != (c.window > 1) {
			t.Errorf("window %d is put under %s", c.window, report.Theorem)
		}
	}
}

func TestARecordOrASilencedSensorProvesNoExcitation(t *testing.T) {
	recorded := trial.Read(t, `{"problem": {"type": "linear", "data": [[{"H": [[1]], "y": [1]}]]}}`)
	trial.Verdict(t, recorded.Check(), "excitation", theory.Unknown, "finite record")
	silenced := trial.Read(t, strings.Replace(withSensors(variants["own matrices"], 1), `"steps"`, `"events": [{"step": 5, "silence": [0]}], "steps"`, 1))
	trial.Verdict(t, silenced.Check(), "excitation", theory.Fails, "θ₁")
}

func TestShippedScenariosNeedTheNetwork(t *testing.T) {
	for name, want := range map[string]struct{ together, alone float64 }{"power-grid": {0.1, 8}, "two-components": {0.03, 1}} {
		s := trial.Shipped(t, name)
		together := slices.Max(trial.Finish(t, s, learn.Options{}).Errors.RMS)
		alone := slices.Min(trial.Finish(t, trial.Alone(t, s), learn.Options{}).Errors.RMS)
		t.Logf("%s: worst together %.3g, best alone %.3g", name, together, alone)
		if together > want.together || alone < want.alone || !s.Check().Covered || s.Warnings != nil {
			t.Errorf("%s: worst together %g, best alone %g; %s %v", name, together, alone, s.Check().Summary, s.Warnings)
		}
	}
	spectrum := trial.Shipped(t, "power-grid").Check().Excitation.Spectrum
	if math.Abs(spectrum[12]/0.8-0.0628) > 1e-4 || !scalar.EqualWithinAbs(spectrum[0]/0.8, 3.33, 0.01) {
		t.Errorf("the unit rows have the spectrum %v", spectrum)
	}
}

func TestNearlyEqualRowsInventNoDirection(t *testing.T) {
	s := trial.Read(t, `{"problem": {"type": "linear", "truth": [1, 1, 1], "sensors": {"type": "matrices",
		"H": [[100000000, 200000000, 300000000], [100000001, 200000001, 300000001], [1, 1, 1]]}}}`)
	trial.Verdict(t, s.Check(), "excitation", theory.Fails, "the direction θ₁ − 2·θ₂ + θ₃")
}

func TestFaintRowsDoNotHideAnUnseenDirection(t *testing.T) {
	s := trial.Read(t, `{"problem": {"type": "linear", "truth": [1, 1, 1], "sensors": {"type": "matrices",
		"H": [[1, 1, 0], [1, 1.00000000001, 0], [2, 2, 0]]}}}`)
	trial.Verdict(t, s.Check(), "excitation", theory.Fails, "see 2 of 3")
}

func TestManyComponents(t *testing.T) {
	s := trial.Read(t, `{"problem": {"type": "linear", "truth": [`+strings.Repeat("1,", 19999)+`1]}}`)
	trial.Verdict(t, s.Check(), "excitation", theory.Holds, "all 20000 directions")
}
