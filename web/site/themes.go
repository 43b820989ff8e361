package main

import (
	"slices"

	"hearsay/web/site/release"
)

// themes group the shipped scenarios in the Scenario menu. The page opens on the very first.
var themes = []struct {
	title     string
	scenarios []string
}{
	{"Learning a function together", []string{"ring10", "bridge", "hundred-nodes", "sensor-field", "square-wave"}},
	{"When the world misbehaves", []string{"failing-links", "biased-sensor", "liar", "random-walk", "periodic-sweep", "drift"}},
	{"Other ways to learn and talk", []string{"averaging", "push-sum", "gradient-tracking", "federated", "fewer-bits"}},
	{"Vectors and inverse problems", []string{"two-components", "power-grid", "deblurring", "masks", "tomography"}},
	{"One learner, after Kouritzin", []string{"kouritzin-converges", "kouritzin-oscillates"}},
}

// byTheme puts scenarios in the order of the themes. Any that none lists come last, without one.
func byTheme(entries []release.Entry) (sorted []release.Entry) {
	for _, theme := range themes {
		for _, name := range theme.scenarios {
			if at := slices.IndexFunc(entries, func(e release.Entry) bool { return e.Name == name }); at >= 0 {
				entries[at].Theme = theme.title
				sorted, entries = append(sorted, entries[at]), slices.Delete(entries, at, at+1)
			}
		}
	}
	return append(sorted, entries...)
}
