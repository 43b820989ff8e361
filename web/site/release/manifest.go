package release

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Manifest tells a page where its files are. web/src/delivery/manifest.ts reads it.
type Manifest struct {
	Engine     Binary  `json:"engine"`
	Stage      Binary  `json:"stage"`
	Worker     string  `json:"worker"`
	StageFrame string  `json:"stageFrame"`
	Scenarios  []Entry `json:"scenarios"`
	Lessons    []Entry `json:"lessons"`
}

// Binary is a large file that is published packed, with its sizes before and after expanding.
type Binary struct {
	URL    string `json:"url"`
	Packed int    `json:"packed"`
	Size   int    `json:"size"`
	SHA256 []byte `json:"sha256"`
}

// AddBinary stores packed, the published form of content.
func (f Files) AddBinary(name string, content, packed []byte) Binary {
	sum := sha256.Sum256(content)
	return Binary{f.AddHashed(name, packed), len(packed), len(content), sum[:]}
}

// Entry is a scenario or lesson in a menu.
type Entry struct {
	Name        string `json:"name"`
	Title       string `json:"title"`
	Description string `json:"description"`
	URL         string `json:"url"`

	Theme      string   `json:"theme,omitempty"`      // the heading that a scenario stands under
	Thumbnails []string `json:"thumbnails,omitempty"` // light and dark
	Poster     *Poster  `json:"poster,omitempty"`
}

// Poster names the animations of a scenario: gzipped SVG at STEM-WIDTH-light.bin and STEM-WIDTH-dark.bin.
type Poster struct {
	Stem   string       `json:"stem"`
	Wide   [][2]float64 `json:"wide"` // widths and heights
	Narrow [2]float64   `json:"narrow"`
}

// AddEntry stores a scenario or lesson twice: under a hashed name for pages, and at its own path for links.
func (f Files) AddEntry(name string, content []byte) Entry {
	f[name] = content
	about := gjson.GetManyBytes(content, "title", "description")
	return Entry{
		Name:        strings.TrimSuffix(path.Base(name), ".json"),
		Title:       about[0].Str,
		Description: about[1].Str,
		URL:         f.AddHashed(path.Dir(name)+".json", content),
	}
}

// ForPlayer leaves out what only menus show, since the embedded player must load before its poster can.
func (m Manifest) ForPlayer() Manifest {
	m.Scenarios, m.Lessons = slices.Clone(m.Scenarios), []Entry{}
	for i := range m.Scenarios {
		entry := &m.Scenarios[i]
		entry.Title, entry.Description, entry.Theme = "", "", ""
	}
	return m
}

const manifestStart = `<script type="application/json" id="release">`

// Tag is the manifest as an HTML data block.
func (m Manifest) Tag() string {
	return manifestStart + string(encode(m)) + "</script>"
}

// ReadManifest returns the manifest that a page carries.
func ReadManifest(page string) (Manifest, error) {
	var m Manifest
	_, rest, found := strings.Cut(page, manifestStart)
	if !found {
		return m, errors.New("the page has no manifest")
	}
	err := json.NewDecoder(strings.NewReader(rest)).Decode(&m)
	return m, err
}
