package manual

import (
	"bytes"
	"html"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

func TestEveryLinkInTheMarkdownNamesAFile(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#\s]+)`)
	pages, _ := filepath.Glob(root + "/docs/*.md")
	for _, name := range append(pages, root+"/README.md") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(string(source), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), match[1])); err != nil && !strings.HasPrefix(match[1], "http") {
				t.Errorf("%s links to %s", filepath.Base(name), match[1])
			}
		}
	}
}

// Building also fails on a formula that is not typeset.
func TestEveryPublishedLinkLeadsToAFileAndAHeading(t *testing.T) {
	files, err := Build(os.DirFS(root+"/docs"), "manual.css")
	if err != nil {
		t.Fatal(err)
	}
	ofTheSite := []string{"index.html", "embed.js", "manual.css", "NOTICES.txt"}
	link := regexp.MustCompile(`<[a-z][^<>]* (?:href|src)="([^"]*)"`)
	for name, content := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, match := range link.FindAllStringSubmatch(string(content), -1) {
			target, err := (&url.URL{Path: "/" + name}).Parse(html.UnescapeString(match[1]))
			if err != nil {
				t.Fatal(err)
			}
			file := strings.TrimPrefix(target.Path, "/")
			if _, err := os.Stat(root + "/assets/" + file); err == nil || target.IsAbs() || slices.Contains(ofTheSite, file) {
				continue
			}
			if files[file] == nil || target.Fragment != "" && !bytes.Contains(files[file], []byte(`id="`+target.Fragment+`"`)) {
				t.Errorf("%s links to %s", name, match[1])
			}
		}
	}
}
