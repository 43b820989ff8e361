package core_test

import (
	"fmt"
	"log"
	"slices"

	"hearsay/core"
)

func Example() {
	result, err := core.Run([]byte(`{
		"graph": {"type": "ring", "nodes": 5},
		"problem": {"type": "kernel", "domain": [-2, 4], "truth": "sin(x)", "inputs": {"type": "windows"}}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("after %d steps the worst node is within %.2f\n", result.Step, slices.Max(result.Errors.RMS))
	// Output: after 100000 steps the worst node is within 0.01
}
