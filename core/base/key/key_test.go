package key_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

func Example() {
	period := key.Int("period", "Period", "The steps of one sweep.").Between(1, 100).Default(20)
	sweep := key.Object("", "Sweep", "", period)
	for _, file := range []string{`{}`, `{"period": 0}`, `{"perod": 5}`} {
		fmt.Println(field.Read([]byte(file), func(v field.Value) int { return period.In(sweep.Read(v)) }))
	}
	// Output:
	// 20 <nil>
	// 0 line 1, column 12, period: found 0, expected a whole number from 1 to 100
	// 0 line 1, column 2: unknown key "perod"; did you mean "period"? (expected "period")
}

func TestReaderAndSchemaFollowFromOneDeclaration(t *testing.T) {
	var later key.Set
	size := key.Number("size", "Size", "").Above(0).Default(1)
	sides := key.Int("sides", "Sides", "").Between(3, 9).Required()
	fill := key.Enum("fill", "Fill", "", "none", "solid").Default("none")
	shapes := key.NewTypes[string](size).Usual("disc").Add("disc", "Disc", "", "round")
	shape := key.OneOf("shape", "Shape", "", shapes).Default(`{"type": "disc"}`)
	root := key.Object("", "Drawing", "", shape, &later)
	shapes.Add("polygon", "Polygon", "", "angular", sides)
	later.Add(fill)

	read := func(v field.Value) string {
		top := root.Read(v)
		name, look, o := shapes.Read(shape.In(top))
		if name == "polygon" {
			look = fmt.Sprint(look, " ", sides.In(o))
		}
		return fmt.Sprint(look, " ", size.In(o), " ", fill.In(top))
	}
	decode := func(text string) any {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("drawing.json", decode(key.Schema(root))); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("drawing.json")

	const refused = ""
	for file, want := range map[string]string{
		`{}`: "round 1 none",
		`{"shape": {"size": 2}, "fill": "solid"}`:     "round 2 solid",
		`{"shape": {"type": "polygon", "sides": 9}}`:  "angular 9 1 none",
		`{"shape": {"type": "polygon", "sides": 10}}`: refused,
		`{"shape": {"type": "polygon"}}`:              refused,
		`{"shape": {"sides": 3}}`:                     refused,
		`{"shape": {"size": 0}}`:                      refused,
		`{"shape": {"type": "cube"}}`:                 refused,
		`{"fill": "striped"}`:                         refused,
	} {
		if got, err := field.Read([]byte(file), read); got != want {
			t.Errorf("%s: read %q, expected %q; error %v", file, got, want, err)
		}
		if err := schema.Validate(decode(file)); (err != nil) != (want == refused) {
			t.Errorf("%s: the schema says %v", file, err)
		}
	}
}
