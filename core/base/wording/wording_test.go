package wording

import (
	"math"
	"strings"
	"testing"
)

func TestSpelling(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Exact(Round(3.9999999999999996, 14)), "4"},
		{Exact(math.Copysign(0, -1)), "0"},
		{Exact(1<<53 - 1), "9007199254740991"},
		{Exact(0.00001), "0.00001"},
		{Exact(2.5e-6), "2.5e-06"},
		{Figure(-0.123456), "−0.1235"},
		{Figure(123456), "123500"},
		{Grouped(999), "999"},
		{Grouped(1234567), "1,234,567"},
		{Count(1, "row"), "1 row"},
		{Count(0, "row"), "0 rows"},
		{List(nil), ""},
		{List(strings.Fields("a b c")), "a, b and c"},
		{List(strings.Fields("a b c d e f")), "a, b, c, d and 2 more"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
