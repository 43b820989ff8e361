package scene

import (
	"strings"
	"testing"

	"hearsay/core/base/calendar"
)

func TestTimeTicksFallOnRoundMoments(t *testing.T) {
	for _, c := range []struct {
		unit   calendar.Unit
		origin string
		span   span
		want   string
	}{
		{calendar.Year, "0000-01-01", span{1958.2, 2024.9}, "1960|1980|2000|2020|t"},
		{calendar.Day, "2023-07-01", span{0, 365}, "Jul|Sep|Nov|2024|Mar|May|t"},
		{calendar.Day, "2023-02-01", span{0, 120}, "Feb|Mar|Apr|May|Jun|t (2023)"},
		{calendar.Day, "2023-02-10", span{0, 30}, "15 Feb|22 Feb|1 Mar|8 Mar|t (2023)"},
		{calendar.Hour, "2024-02-28T13:00", span{0, 30}, "18:00|29 Feb|06:00|12:00|18:00|t (2024)"},
		{calendar.Second, "2024-03-01T09:00", span{0, 50}, "09:00:00|09:00:10|09:00:20|09:00:30|09:00:40|09:00:50|t (1 Mar 2024)"},
		{calendar.Second, "09:00:00", span{0, 0.95}, "09:00:00|09:00:00.2|09:00:00.4|09:00:00.6|09:00:00.8|t"},
		{calendar.Hour, "22:00", span{0, 4}, "22:00|23:00|00:00|01:00|02:00|t"},
		{calendar.Second, "", span{0, 18000}, "0|1|2|3|4|5|t (h)"},
	} {
		a := linearAxis("t", c.span)
		a.time, _ = c.unit.From(c.origin)
		ticks, title := a.ticks(6)
		var got []string
		for _, tick := range ticks {
			if got = append(got, tick.text); tick.value < c.span.lo || tick.value > c.span.hi {
				t.Errorf("the tick %s is at %v, outside %v", tick.text, tick.value, c.span)
			}
		}
		if text := strings.Join(append(got, title), "|"); text != c.want {
			t.Errorf("%v %ss from %q: got %s, want %s", c.span, c.unit, c.origin, text, c.want)
		}
	}
}
