package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hearsay/core/author/challenge"
	"hearsay/core/base/refusal"
	"hearsay/core/base/wording"
)

func defineMark(flags *flag.FlagSet) action {
	const mostSeconds = 86400
	seconds := flags.Float64("seconds", 10, "refuse a hand-in whose run takes longer than `N` seconds")
	output := flags.String("output", "", "write the marks to this `FILE`")
	return func(c call) {
		if !(*seconds > 0 && *seconds <= mostSeconds) {
			misuse("--seconds is %v, expected above 0 and up to %d", *seconds, mostSeconds)
		}
		marker := refusal.Must(challenge.NewMarker(readLesson(c.operands[0]), time.Duration(*seconds*float64(time.Second))))
		marks := refusal.Must(markFolder(marker, c.operands[1], c.operands[0], *output))
		met, refused := 0, 0
		for _, mark := range marks {
			if mark.Met() {
				met++
			} else if mark.Refusal != nil {
				refused++
			}
		}
		c.note("%s: %d met, %d missed, %d refused", wording.Count(len(marks), "hand-in"), met, len(marks)-met-refused, refused)
		writeOutput(c, *output, challenge.Table(marks))
	}
}

// markFolder marks the files in a folder and those under it, but for hidden ones and the teacher's own.
func markFolder(marker *challenge.Marker, folder string, own ...string) (marks []challenge.Mark, err error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", folder)
	}
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || isAnyOf(path, own):
			return nil
		case !entry.Type().IsRegular():
			err = errors.New("this is a link to a file or a device, which is not followed")
		default:
			var file []byte
			if file, err = readFile(path); err == nil {
				marks = append(marks, marker.Mark(name, file)...)
				return nil
			}
		}
		marks = append(marks, challenge.Mark{File: name, Refusal: err})
		return nil
	})
	if err == nil && marks == nil {
		err = fmt.Errorf("%s holds no hand-in", folder)
	}
	return marks, err
}

func isAnyOf(path string, others []string) bool {
	info, _ := os.Stat(path) // SameFile is false of nil
	return slices.ContainsFunc(others, func(other string) bool {
		otherInfo, _ := os.Stat(other)
		return os.SameFile(info, otherInfo)
	})
}
