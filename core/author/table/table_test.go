package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hearsay/core/model/scenario"
)

// selected reads a file with the guessed choice, after any change to it.
func selected(file string, change func(*Choice)) (*Data, error) {
	t, err := Read([]byte(file))
	if err != nil {
		return nil, err
	}
	choice, _ := t.Guess()
	if change != nil {
		change(&choice)
	}
	return t.Select(choice)
}

func (d *Data) column(slot int) (numbers []float64) {
	for _, r := range d.rows {
		numbers = append(numbers, r.numbers[slot])
	}
	return numbers
}

func Example() {
	t, _ := Read([]byte("Tank test\n\ndepth;heat\n0,5;20,1\n1,5;NA\n2,5;17,4\n"))
	choice, _ := t.Guess()
	data, _ := t.Select(choice)
	fmt.Println(data.Subject(), data.Notes)
	// Output: heat against depth [2 rows for 1 node, 1 skipped for a missing value.]
}

const clean = "time,level\n0.5,1200.25\n1.5,-3\n2,4.5\n3.25,5\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace(",", "\t", "\n", "\r\n"))
	want, _ := selected(clean, nil)
	for name, file := range map[string]string{
		"byte-order mark":    "\ufeff" + clean,
		"UTF-16":             utf16,
		"old line ends":      replace("\n", "\r"),
		"decimal commas":     replace(",", ";", ".", ","),
		"thousands points":   replace("1200.25", "1.200,25", ",", ";", ".", ","),
		"thousands commas":   replace("1200.25", `"1,200.25"`),
		"thousands spaces":   replace("1200.25", "1\u202f200.25"),
		"Unicode minus":      replace("-", "−"),
		"spaces":             replace(",", " , "),
		"NumPy":              "# " + replace(",", "  "),
		"title":              "Run 7 of 12, on the 5\" pipe\n\n" + clean,
		"padded title":       "Run 7,\n,\n" + clean + ",\n",
		"details":            "Exported,2024-01-05\nRows,4\n" + clean,
		"separator line":     "sep=;\n" + replace(",", ";"),
		"units":              replace("level\n", "level\ns,mm\n"),
		"empty rows":         replace("\n", "\n\n  \n"),
		"trailing comma":     replace("\n", ",\n"),
		"only data trail":    "time,level\n" + strings.ReplaceAll(clean[11:], "\n", ",\n"),
		"code fence":         "```csv\n" + clean + "```\n",
		"footnote":           clean + "Source: our own\n",
		"totals":             clean + "Total,1206.75\n",
		"two rows of totals": clean + "Total,1206.75\nMean,301.69\n",
		"R's row names":      "\"time\" \"level\"\n\"2\" 0.5 1200.25\n\"3\" 1.5 -3\n\"5\" 2 4.5\n\"8\" 3.25 5\n",
		"header repeated":    replace("2,4.5", "time,level\n2,4.5"),
		"line break quoted":  "time,level,note\n0.5,1200.25,\"a,\nb\"\n1.5,-3,\n2,4.5\n3.25,5\n",
		"row numbers":        ",time,level\n0,0.5,1200.25\n1,1.5,-3\n2,2,4.5\n3,3.25,5\n",
	} {
		got, err := selected(file, nil)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !slices.Equal(got.column(0), want.column(0)) || !slices.Equal(got.column(valueAt), want.column(valueAt)) || got.labels != want.labels || got.Skipped != 0 {
			t.Errorf("%s: got %q %v, skipping %d", name, got.labels, got.rows, got.Skipped)
		}
	}
}

func TestMissingValuesAreCounted(t *testing.T) {
	d, err := selected("x,y\n0,NA\n,1\n1,2\n2,#DIV/0!\n3\n4,-99.990\n5,6\nNaN,nan\n6,***\n", func(c *Choice) { c.Missing = "-99.99" })
	if err != nil || d.Rows != 2 || d.Skipped != 7 {
		t.Errorf("got %+v, %v; want 2 rows and 7 skipped", d, err)
	}
}

func TestMoreFieldsThanNames(t *testing.T) {
	table, err := Read([]byte("Date,Year,Mean\n1990-03,1990.2,355.1,-01\n1990-04,1990.3,356.2,-01\n"))
	if err != nil {
		t.Fatal(err)
	}
	if c, sure := table.Guess(); sure || c.Value != 2 || len(table.Columns) != 4 || table.Columns[2].Name != "column 3" {
		t.Errorf("got the columns %v; want four, numbered, and no sure guess", table.Columns)
	}
	if _, err := table.Find("Mean"); err == nil || !strings.Contains(err.Error(), "3 names (Date, Year, Mean), but the rows have 4 fields") {
		t.Errorf("got %v", err)
	}
}

func TestPercentagesAndPrices(t *testing.T) {
	for cells, want := range map[string]string{
		"12.5%\t-3 %\t0":               "v (%) [12.5 -3 0]",
		"$1,272.00\t-$5\t($7.50)\t$ -": "v ($) [1272 -5 -7.5]",
		"1.272,50\u00a0€\t5 €\t7":      "v (€) [1272.5 5 7]",
		"12%\t0.5\t3%":                 `has "0.5" among numbers in %`,
		"$5\t£6":                       `has "£6" among numbers in $`,
	} {
		file := "t\tv\n"
		for i, cell := range strings.Split(cells, "\t") {
			file += fmt.Sprintf("%d\t%s\n", i, cell)
		}
		d, err := selected(file, nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(d.labels[valueAt], " ", d.column(valueAt))
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", cells, got, want)
		}
	}
}

func TestOtherEncodingsKeepNumbersAndTellNamesApart(t *testing.T) {
	table, err := Read([]byte("site,x,T (\xb0C)\nK\xf6lna,1,21\nK\xf6lnb,2,22\nK\xf6lna,3,23\n"))
	if err != nil || !table.Garbled {
		t.Fatalf("got %+v, %v", table, err)
	}
	choice, _ := table.Guess()
	choice.Assign = ByColumn
	if d, err := table.Select(choice); err != nil || d.Nodes != 2 || !slices.Equal(d.column(valueAt), []float64{21, 22, 23}) {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestNamesInTwoNormalFormsAreOneNode(t *testing.T) {
	d, err := selected("site,x,y\nZ\u00fcrich,1,2\nZu\u0308rich,2,3\nBern,3,5\n", func(c *Choice) { c.Assign = ByColumn })
	if err != nil || !slices.Equal(d.names, []string{"Z\u00fcrich", "Bern"}) {
		t.Errorf("got %q, %v", d.names, err)
	}
}

func TestGuesses(t *testing.T) {
	for header, want := range map[string]string{
		"x,y,zinc":         "[0 1] 2 false",
		"x,y,value":        "[0 1] 2 true",
		"lat,lon,depth":    "[1 0] 2 true",
		"x,other,value":    "[0] 2 true",
		"year,month,level": "[0] 2 true",
	} {
		table, err := Read([]byte(header + "\n2001,5,7\n2004,2,9\n2009,3,1\n"))
		if err != nil {
			t.Fatal(err)
		}
		if c, sure := table.Guess(); fmt.Sprint(c.Inputs, c.Value, sure) != want {
			t.Errorf("%s: guessed %v %v %v, want %s", header, c.Inputs, c.Value, sure, want)
		}
	}
}

func TestDoubtfulCommaNeedsAChoice(t *testing.T) {
	const file = "x\ty\n1\t1,234\n2\t5,678\n"
	if _, err := selected(file, nil); err == nil || !strings.Contains(err.Error(), "decimals or thousands") {
		t.Errorf("got %v", err)
	}
	for mark, want := range map[string]float64{"point": 1234, "comma": 1.234} {
		if d, err := selected(file, func(c *Choice) { c.Decimal = mark }); err != nil || d.rows[0].numbers[valueAt] != want {
			t.Errorf("decimal %s: got %v, %v; want %v", mark, d, err, want)
		}
	}
}

func TestNodesSpelledTwoWays(t *testing.T) {
	_, err := selected("site,x,y\nNorth,1,2\nnorth,2,3\n", func(c *Choice) { c.Assign = ByColumn })
	if err == nil || !strings.Contains(err.Error(), `"North" and "north" may be one`) {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		" \n":                                  "empty",
		"PK\x03\x04\x14\x00":                   "workbook",
		"\x89PNG\r\n\x1a\n\x00":                "not text",
		"x,y\n":                                "no row of numbers",
		"1\n2\n":                               "no row of numbers",
		"x,y\n1,2":                             "complete in 1 row",
		"x,y\n0,2\n5e-324,3":                   "varies too little",
		"x,y\n1,2\n1,3":                        "same in every row",
		clean + "4,5 mm\n":                     `line 6: column "level" has "5 mm"`,
		"x,y\nca. 1,2\n2,3\n3,4\n4,5":          `line 2: column "x" has "ca. 1"`,
		clean + "4,5,5\n":                      "line 6: this row has 3 fields",
		clean + "4,\"5,5\"\n":                  "one decimal mark throughout",
		clean + "4,\"5\n5,6\n":                 "line 6: a quote",
		"day,v\nmon,1\ntue,2":                  `line 2: a table needs two columns of numbers, an input and a value, but column "day" has "mon"`,
		strings.Repeat("1,", MaxColumns) + "1": "1000 columns",
		strings.Repeat("1,2\n", MaxRows+1):     "limit of 500000 rows",
	} {
		if _, err := selected(file, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestAPointBetweenSemicolonsMayMarkThousands(t *testing.T) {
	const file = "x;y\n1;1.234\n2;999\n3;12.500\n"
	if _, err := selected(file, nil); err == nil || !strings.Contains(err.Error(), `line 2: column "y" has "1.234", whose point`) {
		t.Errorf("got %v", err)
	}
	for last, want := range map[string]float64{"4.5;1\n": 1.234, "4,5;1\n": 1234} {
		if got, err := selected(file+last, nil); err != nil || got.rows[0].numbers[valueAt] != want {
			t.Errorf("with %q: got %+v, %v", last, got, err)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, seed := range []string{clean, "T\n\nn;x;y;z\na;1,5;2;3\nb;1.200,5;NA;4\n\"c\nd\";7;8;9\nTotal;1;2;3", "# t v\n2024-01-31 1\n2024-02-01 2e9",
		"day,lon,lat,v\n1/13/24,1,2,5%\n1/14/24,1,2,6%\n1/13/24,3,4,7%\n1/14/24,3,4,8%"} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, file string, way uint8) {
		d, err := selected(file, func(c *Choice) { c.Assign, c.Once = []string{ByRegion, InTurn, ByColumn, c.Assign}[way%4], way&4 != 0 })
		if err != nil {
			return
		}
		text, _, err := d.Scenario("")
		if err == nil {
			_, err = scenario.Read(text)
		}
		if err != nil {
			t.Errorf("%q was accepted, but its scenario was not: %v", file, err)
		}
	})
}

func TestShortNamesAreNotTakenForUnits(t *testing.T) {
	d, err := selected("t,v\ns,mV\n0,1\n1,3\n", nil)
	if err != nil || d.Subject() != "v against t" {
		t.Errorf("got %+v, %v; want v against t", d, err)
	}
}

func TestOnlyRowNumbersWithoutANameLeaveNoDoubt(t *testing.T) {
	for header, want := range map[string]bool{",t,v": true, "day,t,v": false} {
		table, err := Read([]byte(header + "\n0,0.5,7\n1,1.5,9\n"))
		if err != nil {
			t.Fatal(err)
		}
		if c, sure := table.Guess(); sure != want || c.Inputs[0] != 1 || c.Value != 2 {
			t.Errorf("%s: guessed %+v, sure %v", header, c, sure)
		}
	}
}

func TestDecimalCommasBetweenCommasAreNamed(t *testing.T) {
	table, err := Read([]byte("t,v\n0,5,7,25\n1,5,9,75\n"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := table.Find("v"); err == nil || !strings.Contains(err.Error(), "decimal commas") {
		t.Errorf("got %v", err)
	}
}
