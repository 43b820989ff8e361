package engine

import (
	"maps"
	"regexp"
	"testing"
)

func TestOverlaysKeepTheirColours(t *testing.T) {
	d := drive(t, threeNodes)
	d.must("seek", `{"step": 50}`, "", nil)
	overlay := regexp.MustCompile(`stroke="(#\w+)" stroke-width="[\d.]+" stroke-dasharray`)
	colours := func(compare string) map[string]bool {
		found := map[string]bool{}
		d.must("compare", `{"compare": [`+compare+`]}`, "", nil)
		picture := d.must("frame", `{"format": "svg", "view": {"panels": ["error"]}}`, "", nil)
		for _, match := range overlay.FindAllSubmatch(picture, -1) {
			found[string(match[1])] = true
		}
		return found
	}
	// Seven overlays, each shown alone, have seven colours only if none depends on its place in the list.
	seen := map[string]bool{}
	showsOneMore := func(compare string) {
		t.Helper()
		before, now := len(seen), colours(compare)
		maps.Copy(seen, now)
		if len(now) != 1 || len(seen) != before+1 {
			t.Fatalf("overlay %d has the colours %v, among %v", before, now, seen)
		}
	}
	for _, method := range []string{`"diffusion"`, `"fusion"`, `"alone"`} {
		showsOneMore(method)
	}
	names := []string{`{"name": "a"}`, `{"name": "b"}`, `{"name": "c"}`, `{"name": "d"}`}
	for last := range names {
		for _, name := range names[:last+1] {
			d.must("pin", name, "", nil)
		}
		for _, name := range names[:last] {
			d.must("unpin", name, "", nil)
		}
		showsOneMore("")
	}
	for _, name := range names {
		d.must("pin", name, "", nil)
	}
	if all := colours(`"fusion", "alone", "diffusion"`); !maps.Equal(all, seen) {
		t.Errorf("together the colours are %v, and alone %v", all, seen)
	}
}
