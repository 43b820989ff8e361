package poster

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"strconv"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/web/site/release"
)

func TestPostersAreSmallAndKeepMoving(t *testing.T) {
	const problem = `"problem": {"type": "kernel", "domain": [0, 6], "kernel": {"type": "gaussian", "width": 1}, "truth": "sin(x)"}`
	for name, run := range map[string]struct {
		text string
		last int
	}{
		"at the pace of playback": {`{"steps": 100000, "graph": {"type": "ring", "nodes": 20}, ` + problem + `}`, 10842},
		"slower, to last":         {`{"steps": 50, ` + problem + `}`, 50},
	} {
		s, err := scenario.Read([]byte(run.text))
		if err != nil {
			t.Fatal(err)
		}
		files := release.Files{}
		if p := Moving(s, files); p == nil || len(files) != 6 || files[p.Stem+"-374-dark.bin"] == nil {
			t.Fatalf("%s: %v has the files %v", name, p, files.Names())
		}
		for file, packed := range files {
			reader, _ := gzip.NewReader(bytes.NewReader(packed))
			text, _ := io.ReadAll(reader)
			var step, from float64
			for _, still := range regexp.MustCompile(`data-step="(\d+)" data-from="(.*?)"`).FindAllStringSubmatch(string(text), -1) {
				before := from
				step, _ = strconv.ParseFloat(still[1], 64)
				if from, _ = strconv.ParseFloat(still[2], 64); from-before > 1.5 {
					t.Errorf("%s: %s stands still from %g s to %g s", name, file, before, from)
				}
			}
			if len(packed) > mostBytes || from != seconds || int(step) != run.last {
				t.Errorf("%s: %s has %d bytes, and ends on step %g at %g s", name, file, len(packed), step, from)
			}
		}
	}
}
