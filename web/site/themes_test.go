package main

import (
	"io/fs"
	"slices"
	"testing"

	"hearsay/assets"
)

func TestEachShippedScenarioHasOneTheme(t *testing.T) {
	shipped, _ := fs.Glob(assets.Scenarios, "scenarios/*.json")
	var listed []string
	for _, theme := range themes {
		for _, name := range theme.scenarios {
			listed = append(listed, "scenarios/"+name+".json")
		}
	}
	if slices.Sort(listed); !slices.Equal(listed, shipped) {
		t.Errorf("the themes list %v, and assets has %v", listed, shipped)
	}
}
