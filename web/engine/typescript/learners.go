package main

import (
	"fmt"

	"hearsay/core/model/learner"
)

// listLearners writes the registry, which the page needs before the engine has loaded.
func listLearners() string {
	text := "\nexport const learners: readonly { type: string; title: string; help: string }[] = [\n"
	for _, kind := range learner.Kinds {
		text += fmt.Sprintf("  { type: %q, title: %q, help: %q },\n", kind.Type, kind.Title, kind.Help)
	}
	return text + "];\n"
}
