package engine

import (
	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
	"hearsay/render/scene"
)

func init() { register("check", check) }

// chartedReport is a report with the chart of its spectrum.
type chartedReport struct {
	theory.Report
	Bars []scene.Bar `json:"bars"`
}

// check needs no session, so the page can give it a Worker of its own.
func check(_ *Session, _ none, file []byte) chartedReport {
	verdicts, _, err := scenario.Review(file)
	refusal.Check(err)
	report := chartedReport{Report: verdicts}
	if report.Excitation != nil {
		report.Bars = scene.SpectrumBars(report.Excitation.Spectrum)
	}
	return report
}
