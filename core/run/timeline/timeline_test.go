package timeline

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/learn"
)

type failer interface{ Fatal(...any) }

func read(t failer, rest string) *scenario.Scenario {
	s, err := scenario.Read([]byte(`{"graph": {"type": "ring", "nodes": 4}, "noise": {"type": "martingale"},
		"problem": {"type": "kernel", "domain": [0, 1], "grid": 16, "truth": "sin(5*x)", "inputs": {"type": "walk"}}, ` + rest + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func frameAt(t failer, line *Timeline, k int) *frame.Frame {
	for done := false; !done; {
		var err error
		if done, err = line.SeekFor(k, 0); err != nil {
			t.Fatal(err)
		}
	}
	return line.Frame(Options{Chosen: 1, Anatomy: true})
}

func TestAFrameDependsOnlyOnScenarioAndStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		step := rapid.IntRange(0, 700)
		draw := func() *scenario.Scenario {
			return read(t, fmt.Sprintf(`"steps": %d, "events": [{"step": %d, "cut": [[0, 1]]}, {"step": %d, "silence": [1], "gains": {"a": {"scale": 3}}}]`,
				300+step.Draw(t, "steps"), step.Draw(t, "cut"), step.Draw(t, "silence")))
		}
		line := New(draw())
		_ = line.Compare("fusion")
		for range rapid.IntRange(1, 6).Draw(t, "moves") {
			frameAt(t, line, step.Draw(t, "seek"))
			if rapid.Bool().Draw(t, "revise") && line.Revise(draw()) {
				t.Fatal("new events restarted the run")
			}
		}
		fresh, k := New(line.Scenario()), step.Draw(t, "last")
		_ = fresh.Compare("fusion")
		if got, want := frameAt(t, line, k), frameAt(t, fresh, k); !reflect.DeepEqual(got, want) {
			t.Fatalf("the frames differ:\n%+v\n%+v", got, want)
		}
	})
}

func TestSamplesShowJustAfterTheCheckpointOfARevision(t *testing.T) {
	revised := read(t, `"events": [{"step": 50, "cut": [[0, 1]]}]`)
	for k := 30; k < 50; k++ {
		line := New(read(t, `"seed": 1`))
		frameAt(t, line, 200)
		line.Revise(revised)
		if got, want := frameAt(t, line, k).Samples, frameAt(t, New(revised), k).Samples; !reflect.DeepEqual(got, want) {
			t.Errorf("step %d shows %d samples, want %d", k, len(got), len(want))
		}
	}
}

func TestAnotherSeedRestarts(t *testing.T) {
	line := New(read(t, `"seed": 1`))
	frameAt(t, line, 100)
	if line.Revise(read(t, `"title": "Reworded"`)) || line.Step() != 100 {
		t.Errorf("a new title went to step %d", line.Step())
	}
	if !line.Revise(read(t, `"seed": 2`)) || line.Step() != 0 {
		t.Errorf("a new seed stayed at step %d", line.Step())
	}
}

func TestTheStepsBeforeADivergenceRemain(t *testing.T) {
	line := New(read(t, `"gains": {"b": {"scale": 1, "power": 0}}`))
	var diverged *learn.Diverged
	for range 2 {
		if err := line.Seek(5000); !errors.As(err, &diverged) || line.Step() != diverged.Step {
			t.Fatalf("at step %d: %v", line.Step(), err)
		}
		last := line.Frame(Options{Anatomy: true})
		if worst := last.History[len(last.History)-1].Worst; worst < 1e140 || math.IsInf(worst, 0) || len(last.Samples) != 48 {
			t.Errorf("the last frame has error %g and %d samples", worst, len(last.Samples))
		}
		if early := frameAt(t, line, 3); early.Step != 3 || early.Errors[0] > 100 {
			t.Errorf("step %d has error %g", early.Step, early.Errors[0])
		}
	}
}

func TestStopBelowEndsWhereTheErrorCrosses(t *testing.T) {
	var stops []int
	for _, stride := range []int{7, 100_000} {
		line := New(read(t, `"seed": 1`))
		line.StopBelow(0.05)
		var err error
		for k := stride; err == nil && k <= 100_000; k += stride {
			err = line.Seek(k)
		}
		k := line.Step()
		at, before := line.main.run.Summary().Worst, frameAt(t, line, k-1).History
		if !errors.Is(err, ErrReached) || at >= 0.05 || before[len(before)-1].Worst < 0.05 {
			t.Fatalf("stopped at %d with error %g: %v", k, at, err)
		}
		stops = append(stops, k)
	}
	if stops[0] != stops[1] {
		t.Errorf("the stop depends on the seeks: %v", stops)
	}
}

func TestCheckpointsStayWithinTheirBudget(t *testing.T) {
	line := New(read(t, `"steps": 300000`))
	saved := &line.main.checkpoints
	saved.most = 40
	want := frameAt(t, line, 123_456).Errors
	frameAt(t, line, 300_000)
	if count := len(saved.saved); count > 40 || count < 10 {
		t.Errorf("%d checkpoints", count)
	}
	if got := frameAt(t, line, 123_456).Errors; !reflect.DeepEqual(got, want) {
		t.Errorf("the rewind gave %v, want %v", got, want)
	}
}

func TestPaceDoesNotDependOnTheFrameRate(t *testing.T) {
	position := 0.0
	for range 20 * 60 {
		position = Pace(position, 1.0/60, 1)
	}
	if whole := Pace(0, 20, 1); math.Abs(position/whole-1) > 1e-9 || whole < 1e5 || Pace(0, 1, 1) > 5 {
		t.Errorf("after 20 s: %g in frames, %g at once", position, whole)
	}
}
