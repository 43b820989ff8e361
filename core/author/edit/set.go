package edit

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// Set writes a JSON value at a path such as seed, and repairs nothing, so that a run can be
// repeated exactly. Whether the result is a valid scenario is for scenario.Read to say.
func Set(file []byte, path, value string) ([]byte, error) {
	p := jsonc.ParsePath(path)
	text, err := field.Text(file)
	if err := cmp.Or(err, checkValue(p, value)); err != nil {
		return nil, err
	}
	if _, err := field.Read(file, func(root field.Value) field.Object { return root.Pick() }); err != nil {
		return nil, err
	}
	d := newScenarioDocument(text)
	err = d.Set(p, value)
	return []byte(d.Text), err
}

var errNoPath = errors.New("the name of the setting is empty")

func checkValue(p path, value string) error {
	if len(p) == 0 {
		return errNoPath
	}
	if !gjson.Valid(value) {
		return fmt.Errorf("cannot set %s: %s is not a JSON value", p, value)
	}
	return nil
}

// document is the text of a scenario.
type document struct{ jsonc.Document }

type path = jsonc.Path

func newDocument(text string) *document { return &document{jsonc.New(text)} }

// newScenarioDocument gives a node-link graph alone the scenario that it stands for.
func newScenarioDocument(text string) *document {
	d := newDocument(text)
	if d.Get(path{"nodes"}).Exists() && IsGraph([]byte(text)) {
		return newDocument(scenario.Wrap(text))
	}
	return d
}

// IsGraph reports whether a file is a node-link graph alone.
func IsGraph(file []byte) bool {
	isGraph, _ := field.Read(file, network.IsNodeLink) // what cannot be read is no graph
	return isGraph
}
