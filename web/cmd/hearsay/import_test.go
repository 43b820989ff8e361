package main

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestImport(t *testing.T) {
	path := saveIn(t, t.TempDir(), "wells.csv", "well;depth;heat;salt\nA;1,5;10;3\nB;2;11;NA\nA;3;NA;4\nB;4;15;5\n")
	got := invoke("import", path, "--x", "Depth", "--value", "3", "--node", "well")
	made := gjson.Get(got.stdout, "[graph.names,problem.data]|@ugly").Raw
	if want := `[["A","B"],[[[1.5,10]],[[2,11],[4,15]]]]`; made != want || !strings.Contains(got.stderr, "1 skipped") {
		t.Errorf("got %s and %q, want %s", made, got.stderr, want)
	}
	for flags, want := range map[string]outcome{
		"":                          {status: exitRefused, stderr: "choose the columns with --x and --value"},
		"--x depht --value heat":    {status: exitRefused, stderr: `did you mean "depth"`},
		"--x well --value heat":     {status: exitRefused, stderr: `line 2: column "well" has "A"`},
		"--x 2 --value 3 --nodes 9": {status: exitRefused, stderr: "9 nodes cannot share 3 rows"},
		"--nodes 0":                 {status: exitUsage, stderr: "from 1 to 2000"},
		"--hold-out 20":             {status: exitUsage, stderr: "a share from 0 to 0.5"},
		"--decimal dot":             {status: exitUsage, stderr: "point or comma"},
		"--x depth --y heat":        {status: exitUsage, stderr: "the column to learn is --value"},
		"--node well --assign turn": {status: exitUsage, stderr: "does not go with"},
	} {
		got := invoke(append([]string{"import", path}, strings.Fields(flags)...)...)
		if got.status != want.status || got.stdout != "" || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: got %+v, want %+v", flags, got, want)
		}
	}
}

func TestImportOfStationsDoubtsAndEncodings(t *testing.T) {
	const readings = "site,day,lon,lat,T \xb0C\nA,13/1/2024,0,50,5\nB,13/1/2024,1,51,6\nA,14/1/2024,0,50,-99.9\nB,14/1/2024,1,51,7\n"
	path := saveIn(t, t.TempDir(), "sites.csv", readings)
	for flags, want := range map[string][2]string{
		"--encoding windows-1252":                               {`["T °C at 2 stations",[0,24],[[0,50,5],null]]`, "give --keep codes"},
		"--encoding latin1 --keep codes":                        {`["T °C at 2 stations",[0,24],[[0,50,5],[0,50,-99.9]]]`, "Kept 1 reading"},
		"--x lon --y lat --value 5 --node site --assign column": {`lon and lat",[[0,50,5]]]`, "with --encoding"},
	} {
		got := invoke(append([]string{"import", path}, strings.Fields(flags)...)...)
		made := gjson.Get(got.stdout, "[title,clock.times,problem.data.0]|@ugly").Raw
		if !strings.HasSuffix(made, want[0]) || !strings.Contains(got.stderr, want[1]) {
			t.Errorf("%s: got %s and %q, want %q", flags, made, got.stderr, want)
		}
	}
}
