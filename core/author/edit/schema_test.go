package edit

import (
	"errors"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
)

// validator checks a scenario's text against the schema, with a library that knows nothing of Hearsay.
func validator(t *testing.T) func(text string) error {
	compiler := jsonschema.NewCompiler()
	schema, err := jsonschema.UnmarshalJSON(strings.NewReader(scenario.Schema()))
	if err := errors.Join(err, compiler.AddResource("scenario.schema.json", schema)); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("scenario.schema.json")
	return func(text string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(field.Plain(text)))
		return errors.Join(err, compiled.Validate(value))
	}
}

func TestSchemaAcceptsWhatTheReaderAccepts(t *testing.T) {
	validate := validator(t)
	for name, text := range scenarioFiles(t) {
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, state := range everyForm(t) {
		if err := validate(state.Text); err != nil {
			t.Fatalf("%s: %v", state.Text, err)
		}
	}
}
