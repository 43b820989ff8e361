package calendar

import (
	"encoding/json"
	"math"
	"testing"
)

func scale(t *testing.T, unit Unit, origin string) Scale {
	t.Helper()
	s, ok := unit.From(origin)
	if !ok {
		t.Fatalf("%q is refused", origin)
	}
	return s
}

func TestNumbersAreWrittenAsMoments(t *testing.T) {
	for _, c := range []struct {
		unit          Unit
		origin        string
		x, resolution float64
		want          string
	}{
		{Day, "2020-01-01", 59, 86400, "29 Feb 2020"},
		{Day, "2020-01-01", -0.25, 60, "31 Dec 2019, 18:00"},
		{Day, "1600-01-01", 146097, 86400, "1 Jan 2000"},
		{Hour, "2024-03-01T09:30", 0.333333, 60, "1 Mar 2024, 09:50"},
		{Year, "0000-01-01", 2020.5, 86400, "2 Jul 2020"},
		{Second, "09:00:00.5", 1.25, 0.01, "09:00:01.750"},
		{Minute, "23:50", 15, 1, "00:05:00"},
		{Second, "", 90, 1, "90 s"},
		{Second, "", 12600, 60, "3.5 h"},
		{Hour, "", 0, 3600, "0 s"},
	} {
		s := scale(t, c.unit, c.origin)
		if got := s.Text(c.x, c.resolution); got != c.want {
			t.Errorf("%v %ss from %q is %q, want %q", c.x, c.unit, c.origin, got, c.want)
		}
		if back := s.Number(s.Time(c.x)); math.Abs(back-c.x) > 1e-9 {
			t.Errorf("%v %ss from %q comes back as %v", c.x, c.unit, c.origin, back)
		}
	}
}

func TestAScaleIsWrittenAsItIsRead(t *testing.T) {
	for _, origin := range []string{"2020-01-01", "2020-01-01T09:30:00.25", "09:30:00"} {
		got, _ := json.Marshal(scale(t, Day, origin))
		if want := `{"unit":"day","origin":"` + origin + `"}`; string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, origin := range []string{"2021-02-29", "1/2/2020", "2020-01-01T09:30:00+02:00"} {
		if _, ok := Day.From(origin); ok {
			t.Errorf("%q is accepted", origin)
		}
	}
}

func TestAClockIsAsFineAsItsRows(t *testing.T) {
	days := scale(t, Day, "2024-03-01")
	uneven := ListedClock(days, []float64{0, 0.5, 3})
	for _, c := range []struct {
		clock *Clock
		row   int
		want  string
	}{
		{uneven, 0, "1 Mar 2024, 00:00"},
		{uneven, 1, "1 Mar 2024, 12:00"},
		{uneven, 50, "4 Mar 2024, 00:00"},
		{EvenClock(days, 7), 2, "15 Mar 2024"},
		{EvenClock(days, 7), 1e9, ""},
		{nil, 1, ""},
	} {
		if got := c.clock.At(c.row); got != c.want {
			t.Errorf("row %d: got %q, want %q", c.row, got, c.want)
		}
	}
}
