package jsonc_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hearsay/core/base/jsonc"

	"github.com/tidwall/pretty"
	"github.com/tidwall/sjson"
	"pgregory.net/rapid"
)

func ExampleDocument_Put() {
	d := jsonc.New(`{
  "seed": 1 // lucky
}`)
	d.Put(jsonc.Path{"noise", "sigma"}, "0.5")
	fmt.Println(d.Text)
	// Output:
	// {
	//   "seed": 1, // lucky
	//   "noise": { "sigma": 0.5 }
	// }
}

func TestSetAndRemoveKeepLayout(t *testing.T) {
	for _, c := range []struct{ name, text, path, value, want string }{
		{"replace", `{"a": /* one */ 1, "b": 2}`, "a", "3", `{"a": /* one */ 3, "b": 2}`},
		{"add in a line", `{ "a": 1 }`, "b", `{"c":[1,2]}`, `{ "a": 1, "b": { "c": [1, 2] } }`},
		{"add after a trailing comma", "{\n\t\"a\": 1,\n}", "b", "2", "{\n\t\"a\": 1,\n\t\"b\": 2\n}"},
		{"add with CRLF", "{\r\n \"a\": 1\r\n}", "b", "2", "{\r\n \"a\": 1,\r\n \"b\": 2\r\n}"},
		{"add to an empty object", `{}`, "a.0", "1", `{ "a": [1] }`},
		{"append", `{"a": [1]}`, "a[1]", "2", `{"a": [1, 2]}`},
		{"replace a typeset minus", `{"a": −1, "b": −2}`, "a", "3", `{"a": 3, "b": −2}`},
		{"add after a typeset minus", `{"a": −1}`, "b", "3", `{"a": −1, "b": 3}`},
		{"remove the first", `{ "a": 1, "b": 2 }`, "a", "", `{ "b": 2 }`},
		{"remove the last", `{ "a": 1, "b": 2 }`, "b", "", `{ "a": 1 }`},
		{"remove a line", "{\n \"a\": 1, // one, two\n \"b\": 2\n}", "b", "", "{\n \"a\": 1 // one, two\n}"},
		{"remove nothing", `{"a": 1}`, "a.b", "", `{"a": 1}`},
	} {
		got, err := change([]byte(c.text), c.path, c.value)
		if err != nil || string(got) != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

// However a file is spaced and commented, a change means what sjson makes of the plain JSON.
func TestChangesAgreeWithSJSON(t *testing.T) {
	tokens := strings.Fields(`{ "a" : { "x" : 1 , "y" : [ 1 , 2 , 3 , ] } , "b" : { } , "c" : "//" , "d" : { "x" : 2 , } }`)
	gaps := rapid.SampledFrom([]string{"", " ", "\n  ", "\r\n", " // a, }\n", "/* , */", "/* a\nb */"})
	paths := rapid.SampledFrom([]string{"a.x", "a.y.0", "b", "b.x", "b.y", "c", "d", "d.x", "e.x"})
	rapid.Check(t, func(t *rapid.T) {
		var file []byte
		for _, token := range tokens {
			file = append(file, gaps.Draw(t, "gap")+token...)
		}
		plain := string(pretty.Spec(file))
		for range 6 {
			path, value := paths.Draw(t, "path"), rapid.SampledFrom([]string{"", `{"k":[1]}`}).Draw(t, "value")
			var err error
			if file, err = change(file, path, value); err != nil {
				t.Fatal(err)
			}
			if value == "" {
				plain, _ = sjson.Delete(plain, path)
			} else {
				plain, _ = sjson.SetRaw(plain, path, value)
			}
			var got, want any
			if json.Unmarshal(pretty.Spec(file), &got) != nil || json.Unmarshal([]byte(plain), &want) != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("got %s, want %s", file, plain)
			}
		}
	})
}

// change sets a value, or removes it if value is empty.
func change(file []byte, path, value string) ([]byte, error) {
	d := jsonc.New(string(file))
	var err error
	if value == "" {
		d.Remove(jsonc.ParsePath(path))
	} else {
		err = d.Set(jsonc.ParsePath(path), value)
	}
	return []byte(d.Text), err
}
