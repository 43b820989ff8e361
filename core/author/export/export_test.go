package export

import (
	"fmt"
	"testing"

	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/run/frame"
)

func ExampleCurves() {
	fmt.Printf("%s", Curves(&frame.Frame{
		Network:   frame.Network{Names: []string{"0", "Oslo, east"}},
		Space:     geometry.Space{X: []float64{0, 0.5}},
		Truth:     []float64{1, -1},
		Estimates: [][]float64{{0.9, -1e-9}, {1.0 / 3, -2}},
		Overlays:  []frame.Overlay{{Name: "alone", Estimate: []float64{0, 0}}, {Name: "on another grid"}},
	}))
	// Output:
	// x,truth,node 0,"Oslo, east",alone
	// 0,1,0.9,0.3333333333333333,0
	// 0.5,-1,-1e-09,-2,0
}

func ExampleHistory() {
	point := frame.Point{Step: 2_000_000, Worst: 0.5, Mean: 0.25, Disagreement: 0.1, Sent: 40, Bits: 2560, Norm: &frame.Spread{Worst: 3, Mean: 2}, Errors: []float64{0.5}, Traces: []float64{7}}
	fmt.Printf("%s", History(&frame.Frame{
		Network: frame.Network{Names: []string{"0"}}, Errors: []float64{0.5}, ErrorName: "error",
		Traces: []problem.Trace{{Name: "mean of b"}}, History: []frame.Point{point},
		Overlays: []frame.Overlay{{Name: "=pinned", History: []frame.Point{point}}, {Name: "no truth", History: []frame.Point{point}, Unscored: true}},
	}))
	// Output:
	// learner,step,disagreement,numbers sent,worst error,mean error,mean of b,error of node 0,bits sent,worst Hilbert-norm error,mean Hilbert-norm error
	// network,2000000,0.1,40,0.5,0.25,7,0.5,2560,3,2
	// '=pinned,2000000,0.1,40,0.5,0.25,,,2560,3,2
	// no truth,2000000,0.1,40,,,,,2560,3,2
}

func TestShapesAndText(t *testing.T) {
	for want, space := range map[string]geometry.Space{
		"'=A1,y,'@n\n0,5,1\n1,5,-2\n0,6,3\n1,6,4\n": {
			Shape: geometry.Plane, X: []float64{0, 1}, Y: []float64{5, 6}, Labels: geometry.Labels{X: "=A1"},
		},
		"\ufeffcomponent,'@n\nθ-1,1\n\" '+1\",-2\na;'=b,3\n'-c,4\n": {
			Shape: geometry.Vector, Names: []string{"θ-1", " +1", "a;=b", "-c"},
		},
	} {
		f := &frame.Frame{Network: frame.Network{Names: []string{"@n"}}, Space: space, Estimates: [][]float64{{1, -2, 3, 4}}}
		if got := string(Curves(f)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
