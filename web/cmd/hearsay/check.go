package main

import (
	"flag"
	"fmt"
	"strings"

	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
	"hearsay/core/model/theory"
)

func defineCheck(flags *flag.FlagSet) action {
	asJSON := flags.Bool("json", false, "print one JSON object, with the spectrum and each node's excitation")
	return func(c call) {
		report, warnings, err := scenario.Review(readScenarioFile(c, c.operands[0]))
		checkFile(c.operands[0], err)
		c.warn(warnings...)
		if *asJSON {
			refusal.Check(printJSON(c, report))
		} else {
			writeOutput(c, "", []byte(describeReport(report)))
		}
	}
}

func describeReport(r theory.Report) string {
	lines := []string{
		r.Theorem,
		fmt.Sprintf("nodes %d, edges %d, λ₂ %s, λmax %s", r.Nodes, r.Edges, wording.Figure(r.Lambda2), wording.Figure(r.LambdaMax)),
		"",
	}
	for _, line := range r.Conditions {
		lines = append(lines, fmt.Sprintf("%-8s %s: %s\n%-8s %s", line.Status, line.ID, line.Equation, "", line.Reason))
	}
	return strings.Join(append(lines, "", r.Summary, ""), "\n")
}
