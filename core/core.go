// Package core runs Hearsay scenarios. It knows no browser and draws nothing.
//
// [Run] covers the usual case. For more, package scenario reads a file, learn steps it, timeline
// rewinds and compares it, and study repeats it over seeds and settings.
package core

import (
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

// Run reads a scenario file and makes all its steps. If the run diverges, the error is a
// [*learn.Diverged], and the result is that of the last good step.
func Run(file []byte) (learn.Result, error) {
	s, err := scenario.Read(file)
	if err == nil {
		err = learn.CheckResultSize(s)
	}
	if err != nil {
		return learn.Result{}, err
	}
	run := learn.New(s, learn.Options{})
	err = run.AdvanceTo(s.Steps)
	return run.Result(), err
}
