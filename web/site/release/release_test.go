package release

import (
	"bytes"
	"maps"
	"reflect"
	"strings"
	"testing"
)

func TestAManifestSurvivesAnyTitle(t *testing.T) {
	want := Manifest{Scenarios: []Entry{{Title: `</script><!-- "桥"`}}}
	if tag := want.Tag(); strings.Count(tag, "<") != 2 {
		t.Errorf("markup in %s", tag)
	}
	if got, err := ReadManifest("<body>" + want.Tag() + "</body>"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v", got, err)
	}
}

// A browser takes up a new release when, and only when, the service worker's bytes change.
func TestTheServiceWorkerChangesWithTheRelease(t *testing.T) {
	first := Files{ServiceWorker: []byte("work()"), "index.html": []byte("one")}
	first.Seal(Manifest{})
	second := maps.Clone(first)
	second.Seal(Manifest{})
	if !maps.EqualFunc(first, second, bytes.Equal) {
		t.Errorf("sealing again changed the site: %s", second[ServiceWorker])
	}
	second["index.html"] = []byte("two")
	second.Seal(Manifest{})
	if bytes.Equal(first[ServiceWorker], second[ServiceWorker]) || len(second) != len(first) {
		t.Errorf("after a change: %v with %s", second.Names(), second[ServiceWorker])
	}
}
