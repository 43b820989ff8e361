package table

import (
	"fmt"
	"strings"
	"testing"
)

// lastMoment is the unit of the first input and the time of its last row, or the refusal.
func lastMoment(file, dates string) string {
	d, err := selected(file, func(c *Choice) { c.Dates = dates })
	if err != nil {
		return err.Error()
	}
	scale, x := d.scales[0], d.rows[len(d.rows)-1].numbers[0]
	if !scale.IsTime() {
		return fmt.Sprint("number ", x)
	}
	return fmt.Sprint(scale.Unit, " ", scale.Time(x).Round(1e8).Format("2006-01-02 15:04:05.9"))
}

func TestTimesAsSpreadsheetsWriteThem(t *testing.T) {
	for cells, want := range map[string]string{
		"2024-02-28|2024/3/5":                             "day 2024-03-05 00:00:00",
		"13/02/2024|05/03/2024":                           "day 2024-03-05 00:00:00",
		"2/13/24|3/5/24":                                  "day 2024-03-05 00:00:00",
		"01.02.2024|05.03.2024":                           "day 2024-03-05 00:00:00",
		"Feb 1 2024|Tuesday, March 5th, 2024":             "day 2024-03-05 00:00:00",
		"1-Feb-24|5 MAR 2024":                             "day 2024-03-05 00:00:00",
		"20231227|20240305":                               "day 2024-03-05 00:00:00",
		"Jan-58|Sept 1999":                                "year 1999-09-01 00:00:00",
		"1990M01|2000Q3":                                  "year 2000-07-01 00:00:00",
		"01feb2024|05MAR2024":                             "day 2024-03-05 00:00:00",
		"1990-01|2000 Q3":                                 "year 2000-07-01 00:00:00",
		"2024-02-28T01:00:00Z|2024-02-28T15:30:00+02:00":  "hour 2024-02-28 13:30:00",
		"2/28/2024 12:05 AM|2/28/2024 1:30:00 PM":         "hour 2024-02-28 13:30:00",
		"2024-03-05 09:00:00.000|2024-03-05 09:00:00.900": "second 2024-03-05 09:00:00.9",
		"22:00|23:30|01:00|05:00":                         "hour 1970-01-02 05:00:00",
		"01:00|23:30|01:00|05:00":                         "hour 1970-01-01 05:00:00",
		"9.59.00|10.05.00":                                "minute 1970-01-01 10:05:00",
		"01.02.20|05.03.20":                               "day 2020-03-05 00:00:00",
		"13/03/2004 18.00.00|14/03/2004 7.30.00":          "hour 2004-03-14 07:30:00",
		"45000|45356":                                     "number 45356",
		"9:00|09:05:00":                                   "minute 1970-01-01 09:05:00",
		"01/01/2020|01/01/2024":                           "year 2024-01-01 00:00:00",
		"01/02/2024|05/03/2024":                           `line 2: column "t" has "01/02/2024", which could have the day or the month first`,
		"13/02/2024|14/02/2024|02/15/2024":                `line 4: column "t" has "02/15/2024", but is read with the day first`,
		"2023-02-27|2023-02-28|2023-02-29":                `line 4: column "t" has "2023-02-29"`,
		"20240101|20241301":                               "number 2.0241301e+07",
	} {
		if got := lastMoment("t\tv\n"+strings.ReplaceAll(cells, "|", "\t1\n")+"\t2\n", ""); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
}

func TestTimesOverSeveralColumnsAndByChoice(t *testing.T) {
	for _, c := range [][3]string{
		{"Date,Time,v\n2024-03-05,23:00,1\n2024-03-06,07:30,2", "", "hour 2024-03-06 07:30:00"},
		{"Date;Time;v\n13/03/2004;10.10.10;1\n13/03/2004;23.00.00;2,5\n14/03/2004;07.30.00;2", "", "hour 2004-03-14 07:30:00"},
		{"Date,v\n45300,1\n45356,2", "", "day 2024-03-05 00:00:00"},
		{"Date;v\n45356,25;1\n45356,7500001;2", "", "hour 2024-03-05 18:00:00"},
		{"Date,Time,v\n45356,23:00,1\n45357,07:30,2", "", "hour 2024-03-06 07:30:00"},
		{"Date,v\n45300,1\n45356,2", AsNumbers, "number 45356"},
		{"year,month,day,hour,v\n2024,3,5,23,1\n2024,3,6,7,2", "", "hour 2024-03-06 07:00:00"},
		{"t,v\n01/02/2024,1\n05/03/2024,2", DayFirst, "day 2024-03-05 00:00:00"},
		{"t,v\n01/02/2024,1\n05/03/2024,2", MonthFirst, "day 2024-05-03 00:00:00"},
		{"t,v\n200101,1\n200110,2", AsNumbers, "number 200110"},
	} {
		if got := lastMoment(c[0], c[1]); got != c[2] {
			t.Errorf("%q %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
