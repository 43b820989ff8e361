package edit_test

import (
	"strings"
	"testing"

	"hearsay/core/author/edit"
)

func TestSetRefuses(t *testing.T) {
	for _, c := range []struct{ text, path, value, want string }{
		{`{"a": 1}`, "", "1", "empty"},
		{`{"a": 1}`, "a", "one", "not a JSON value"},
		{`{"a": 1}`, "a.b", "1", "a has no entry b"},
		{`{"a": []}`, "a.99999999", "1", "a has no entry 99999999"},
		{`{"a": 1`, "a", "1", "ends early"},
		{`[1]`, "0", "1", "expected an object"},
	} {
		if _, err := edit.Set([]byte(c.text), c.path, c.value); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("set %q in %s: got %v, want %q", c.path, c.text, err, c.want)
		}
	}
}
