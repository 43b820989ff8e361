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
