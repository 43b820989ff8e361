package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMarkGoesOnPastBadFiles(t *testing.T) {
	folder := t.TempDir()
	marks := filepath.Join(folder, "marks.csv")
	err := errors.Join(
		os.CopyFS(filepath.Join(folder, "group"), os.DirFS("../../../core/author/challenge/testdata/hand-ins")),
		os.WriteFile(filepath.Join(folder, "essay.txt"), []byte("My answer is 12."), 0o644),
		os.WriteFile(filepath.Join(folder, ".DS_Store"), nil, 0o644),
		os.WriteFile(marks, []byte("from the last time"), 0o644),
	)
	var output strings.Builder
	if status := execute([]string{"mark", "challenge-bits", folder, "--output", marks}, &output, &output); err != nil || status != exitOK {
		t.Fatalf("%v, exit status %d\n%s", err, status, output.String())
	}
	table, _ := os.ReadFile(marks)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	want := []string{"file,student,part,mark,result", "essay.txt,,,0,refused", "group/one.json,Student One,1,1,met", "group/two.txt,Student Two,1,0,missed"}
	for i, row := range rows {
		if len(rows) != len(want) || !strings.Contains(row, want[i]) {
			t.Fatalf("got %s", table)
		}
	}
}
