package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearsay/web/site/release"
)

// bareSite is the least that `hearsay site` builds on.
func bareSite(t *testing.T) string {
	dir := t.TempDir()
	files := release.Files{"index.html": []byte(release.Manifest{}.Tag()), "assets/page-1.js": []byte("1"), ".secret": nil}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func published(t *testing.T, dir string) string {
	files, err := release.Read(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, content := range files {
		all.Write(content)
	}
	return all.String()
}

func TestSiteWithdrawsItsOwnFilesOnly(t *testing.T) {
	from, dir, out := bareSite(t), t.TempDir(), t.TempDir()
	saveIn(t, dir, "a.json", sineWith(`"title": "Kept", `))
	exam := saveIn(t, dir, "b.json", sineWith(`"title": "The exam", `))
	saveIn(t, out, "CNAME", "my own file")
	publish := func() outcome { return invoke("site", dir, "--from", from, "--out", out) }

	if got := publish(); got.status != exitOK || !strings.Contains(published(t, out), "The exam") {
		t.Fatalf("first run: %+v", got)
	}
	if err := os.Remove(exam); err != nil {
		t.Fatal(err)
	}
	got, all := publish(), published(t, out)
	if got.status != exitOK || strings.Contains(all, "The exam") || !strings.Contains(all, "Kept") || !strings.Contains(all, "my own file") {
		t.Fatalf("second run: %+v", got)
	}

	saveIn(t, out, "index.html", "my own edit")
	if got := publish(); got.status != exitRefused || !strings.Contains(published(t, out), "my own edit") {
		t.Errorf("an edited file: %+v", got)
	}
}

func TestSiteWritesNothingIfAFileIsRefused(t *testing.T) {
	from, dir, out := bareSite(t), t.TempDir(), t.TempDir()
	if got := invoke("site", dir, "--from", from, "--out", out); got.status != exitRefused {
		t.Errorf("an empty folder: %+v", got)
	}
	saveIn(t, dir, "good.json", sineWith(""))
	saveIn(t, dir, "first.json", "{")
	saveIn(t, dir, "second.json", sineWith(`"sead": 1, `))
	got := invoke("site", dir, "--from", from, "--out", out)
	if got.status != exitRefused || !strings.Contains(got.stderr, "first.json") || !strings.Contains(got.stderr, "second.json: line 1") {
		t.Errorf("bad files: %+v", got)
	}
	if published(t, out) != "" {
		t.Error("files were written")
	}
}

func TestServeShowsOnlyTheSite(t *testing.T) {
	dir := bareSite(t)
	if err := os.Symlink(saveIn(t, t.TempDir(), "private", "text"), filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	site, err := siteAt(dir)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]int{"/": 200, "/assets/page-1.js": 200, "/assets/": 404, "/.secret": 404, "/link": 404, "/absent": 404} {
		answer := httptest.NewRecorder()
		siteHandler(site).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		forEver := strings.Contains(answer.Header().Get("Cache-Control"), "immutable")
		if answer.Code != want || forEver != strings.HasSuffix(path, ".js") {
			t.Errorf("%s: status %d, cached for ever %t; want %d", path, answer.Code, forEver, want)
		}
	}
}

func TestServeListensOnLoopbackEvenIfItsPortIsTaken(t *testing.T) {
	for range 2 {
		listener, err := listen("")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = listener.Close() })
		if address := listener.Addr().(*net.TCPAddr); !address.IP.IsLoopback() {
			t.Errorf("listens on %s", address)
		}
	}
}
