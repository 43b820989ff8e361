package edit

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"hearsay/assets"
	"hearsay/core/base/field"
	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
)

// validator checks a scenario's text against the schema, with a library that knows nothing of Hearsay.
func validator(t *testing.T) func(text string) error {
	compiler := jsonschema.NewCompiler()
	schema, err := jsonschema.UnmarshalJSON(strings.NewReader(assets.Schema))
	if err := errors.Join(err, compiler.AddResource("scenario.schema.json", schema)); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("scenario.schema.json")
	return func(text string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(newDocument(text).plain))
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

// place is an object of the format, in a scenario that has one.
type place struct {
	text string
	path path
	form rule
}

func (p place) String() string { return fmt.Sprintf("%s (%s)", p.path, p.form.title()) }

// with is the scenario with one key of the object set.
func (p place) with(key, value string) string {
	d := newDocument(p.text)
	d.put(p.path.to(key), value)
	return d.text
}

// places has each object of the schema once, and fails if the examples miss one.
func places(t *testing.T) []place {
	found := map[string]place{}
	for _, state := range everyForm(t) {
		newDocument(state.Text).visit(nil, func(p path, r rule, value gjson.Result) bool {
			if id := r["properties"].Raw; value.IsObject() && id != "" && found[id].text == "" {
				found[id] = place{state.Text, p, r}
			}
			return true
		})
	}
	var walk func(schema gjson.Result)
	walk = func(schema gjson.Result) {
		if id := schema.Get("properties").Raw; id != "" && found[id].text == "" {
			t.Errorf("no example has the object %q: %.80s", schema.Get("title").Str, id)
		}
		schema.ForEach(func(_, child gjson.Result) bool {
			if child.Type == gjson.JSON {
				walk(child)
			}
			return true
		})
	}
	walk(gjson.Parse(assets.Schema))
	return slices.Collect(maps.Values(found))
}

// namesOffered are those that the reader lists when it refuses a text.
func namesOffered(text string) (names []string) {
	_, err := scenario.Read([]byte(text))
	_, choice, _ := strings.Cut(fmt.Sprint(err), "expected ")
	for _, match := range regexp.MustCompile(`"([^"]+)"`).FindAllStringSubmatch(choice, -1) {
		names = append(names, match[1])
	}
	return sorted(names)
}

func sorted(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func TestSchemaAndReaderHaveTheSameKeys(t *testing.T) {
	for _, at := range places(t) {
		if at.form["additionalProperties"].Type != gjson.False {
			continue
		}
		// The reader has one list of keys for the forms that share a type, or that have none.
		r, _ := newDocument(at.text).ruleAt(at.path)
		most := at.form.keys()
		for _, form := range r.options() {
			if form.child("type")["const"].Str == at.form.child("type")["const"].Str && form["additionalProperties"].Exists() {
				most = append(most, form.keys()...)
			}
		}
		got := namesOffered(at.with("qqqqqqqq", "1"))
		for _, key := range got {
			if !slices.Contains(most, key) {
				t.Errorf("%v: the schema lacks the key %q", at, key)
			}
		}
		for _, key := range at.form.keys() {
			if !slices.Contains(got, key) && !at.form.child(key)["x-when"].Exists() {
				t.Errorf("%v: the reader lacks the key %q; it has %v", at, key, got)
			}
		}
	}
}

func TestSchemaAndReaderHaveTheSameNames(t *testing.T) {
	for _, at := range places(t) {
		for _, key := range at.form.keys() {
			want := texts(at.form.child(key)["enum"])
			if key == "type" && want == nil {
				r, _ := newDocument(at.text).ruleAt(at.path)
				want = texts(r["oneOf"].Get("#.properties.type.const"))
			}
			if want == nil {
				continue
			}
			if got := namesOffered(at.with(key, `"qqqqqqqq"`)); !slices.Equal(got, sorted(want)) {
				t.Errorf("%v %s: the reader has %v, and the schema %v", at, key, got, sorted(want))
			}
		}
	}
}

func TestSchemaAndReaderHaveTheSameRanges(t *testing.T) {
	validate := validator(t)
	// These limits depend on other settings, which a JSON Schema cannot say.
	depends := regexp.MustCompile(`offset of at least 1e-9|needs .* MB|narrowest|whole number from 0 to the limit of 3$`)
	for _, at := range places(t) {
		for _, key := range at.form.keys() {
			r := at.form.child(key)
			if !r.allows("number") && !r.allows("integer") || r["x-when"].Exists() {
				continue
			}
			probes := []float64{-1e17, 0.5, 1e17}
			for keyword, outward := range map[string]float64{"minimum": -1, "exclusiveMinimum": -1, "maximum": 1} {
				if end := r[keyword]; end.Exists() && r.allows("integer") {
					probes = append(probes, end.Num, end.Num+outward)
				} else if end.Exists() {
					probes = append(probes, end.Num, end.Num+outward*max(1e-50, 1e-9*max(end.Num, -end.Num)))
				}
			}
			for _, probe := range probes {
				text := at.with(key, wording.Exact(probe))
				if key == "nodes" || key == "grid" { // a later refusal spares the test a huge problem
					text = place{text: text, path: path{"problem"}}.with("truth", "true")
				}
				_, err := scenario.Read([]byte(text))
				var refusal *field.Error
				refused := errors.As(err, &refusal) && parsePath(refusal.Path).String() == at.path.to(key).String()
				excused := refused && depends.MatchString(refusal.Message)
				if invalid := validate(at.with(key, wording.Exact(probe))) != nil; invalid != refused && !excused {
					t.Errorf("%v %s = %g: the schema refuses it: %v; the reader says %v", at, key, probe, invalid, err)
				}
			}
		}
	}
}

func TestSchemaDefaultsAreTheReaders(t *testing.T) {
	for _, at := range places(t) {
		for _, key := range at.form.keys() {
			r, d := at.form.child(key), newDocument(at.text)
			if !r["default"].Exists() || r["x-when"].Exists() && key == "degrees" || key == "steps" && d.get(path{"problem", "data"}).Exists() {
				continue
			}
			d.remove(at.path.to(key))
			left, given := stateOf(t, d.text, 0).Scenario, stateOf(t, at.with(key, r["default"].Raw), 0).Scenario
			if left.Steps != given.Steps || !reflect.DeepEqual(resultAt(t, left, 30), resultAt(t, given, 30)) {
				t.Errorf("%v: leaving %s out differs from %s", at, key, r["default"].Raw)
			}
		}
	}
}
