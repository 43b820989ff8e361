// Package edit changes the text of a scenario, keeping its comments and layout.
//
// [Set] and [Remove] change one value and nothing else. [Apply] makes the changes that the page
// offers, with what must follow from them, and never returns a scenario that would be refused.
package edit

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"hearsay/core/field"
)

// Set writes a JSON value at a path such as problem.kernel.width or graph.edges[3], making the
// objects that lead to it. Whether the result is a valid scenario is for scenario.Read to say.
func Set(file []byte, path, value string) ([]byte, error) {
	d, p, err := openAt(file, path)
	if err != nil {
		return nil, err
	}
	if !gjson.Valid(value) {
		return nil, fmt.Errorf("cannot set %s: %s is not a JSON value", path, value)
	}
	if err := d.set(p, value); err != nil {
		return nil, err
	}
	return []byte(d.text), nil
}

// Remove deletes the value at path, if there is one.
func Remove(file []byte, path string) ([]byte, error) {
	d, p, err := openAt(file, path)
	if err != nil {
		return nil, err
	}
	d.remove(p)
	return []byte(d.text), nil
}

func openAt(file []byte, written string) (*document, path, error) {
	p := parsePath(written)
	if len(p) == 0 {
		return nil, nil, errors.New("the name of the setting is empty")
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
		return newDocument(text)
	})
}
