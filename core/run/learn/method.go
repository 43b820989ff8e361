package learn

import (
	"fmt"
	"maps"
	"slices"

	"hearsay/core/base/field"
)

// Method is a way to learn from the same observations.
type Method int

// The methods.
const (
	Consensus Method = iota // recursion (3.6)
	Alone                   // no node hears from another
	Fusion                  // one centre takes the mean of all innovations, and sends its estimate back
	Diffusion               // each node adapts, then combines the adapted estimates
)

// Comparisons are the methods other than (3.6), by the names that users write.
var Comparisons = map[string]Method{"alone": Alone, "fusion": Fusion, "diffusion": Diffusion}

func (m Method) String() string {
	return [...]string{"consensus", "each node alone", "fusion centre", "diffusion"}[m]
}

// ComparisonNames are the keys of [Comparisons], in order.
func ComparisonNames() []string { return slices.Sorted(maps.Keys(Comparisons)) }

// ReadComparisons finds the methods with these names, each once.
func ReadComparisons(names []string) (methods []Method, err error) {
	for _, name := range names {
		method, known := Comparisons[name]
		if !known {
			return nil, fmt.Errorf("cannot compare with %q; %s", name, field.Suggest(name, ComparisonNames()))
		}
		if !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	return methods, nil
}
