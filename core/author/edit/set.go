// Package edit changes the text of a scenario, keeping its comments and layout.
//
// [Set] changes one value and nothing else. [Apply] makes the changes that the page
// offers, with what must follow from them, and never returns a scenario that would be refused.
package edit

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// Set writes a JSON value at a path such as problem.kernel.width or graph.edges[3], making the
// objects that lead to it. Whether the result is a valid scenario is for scenario.Read to say.
func Set(file []byte, path, value string) ([]byte, error) {
	d, p, err := openAt(file, path)
	if err != nil {
		return nil, err
	}
	if err := checkJSON(p, value); err != nil {
		return nil, err
	}
	if err := d.set(p, value); err != nil {
		return nil, err
	}
	return []byte(d.text), nil
}

var errNoPath = errors.New("the name of the setting is empty")

func checkJSON(p path, value string) error {
	if !gjson.Valid(value) {
		return fmt.Errorf("cannot set %s: %s is not a JSON value", p, value)
	}
	return nil
}

func openAt(file []byte, written string) (*document, path, error) {
	p := parsePath(written)
	if len(p) == 0 {
		return nil, nil, errNoPath
	}
	d, err := open(file)
	return d, p, err
}

// open decodes a file, and refuses one that is not a JSON object.
func open(file []byte) (*document, error) {
	text, err := field.Text(file)
	if err != nil {
		return nil, err
	}
	return field.Read(file, func(root field.Value) *document {
		root.Pick()
		return newScenarioDocument(text)
	})
}

// newScenarioDocument gives a node-link graph alone the scenario that it stands for.
func newScenarioDocument(text string) *document {
	d := newDocument(text)
	if d.get(path{"nodes"}).Exists() && IsGraph([]byte(text)) {
		return newDocument(scenario.Wrap(text))
	}
	return d
}

// IsGraph reports whether a file is a node-link graph alone.
func IsGraph(file []byte) bool {
	isGraph, _ := field.Read(file, network.IsNodeLink) // what cannot be read is no graph
	return isGraph
}
