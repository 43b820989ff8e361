package release

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/tidwall/gjson"
)

// Manifest tells a page where its files are. web/src/delivery/manifest.ts reads it.
type Manifest struct {
	Engine     Binary  `json:"engine"`
	Stage      Binary  `json:"stage"`
	Worker     string  `json:"worker"`
	StageFrame string  `json:"stageFrame"`
	Schema     string  `json:"schema"`
	Scenarios  []Entry `json:"scenarios"`
	Lessons    []Entry `json:"lessons"`
}

// Binary is a gzipped WebAssembly file, with its sizes before and after inflating.
type Binary struct {
	URL    string `json:"url"`
	Packed int    `json:"packed"`
	Size   int    `json:"size"`
}

// Entry is a scenario or lesson in a menu.
type Entry struct {
	Name        string `json:"name"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Family      string `json:"family"`
	URL         string `json:"url"`
}

// AddEntry stores a scenario or lesson twice: under a hashed name for pages, and at its own path for links.
func (f Files) AddEntry(name string, content []byte) Entry {
	f[name] = content
	about := gjson.GetManyBytes(content, "title", "description", "problem.type")
	return Entry{
		Name:        strings.TrimSuffix(path.Base(name), ".json"),
		Title:       about[0].Str,
		Description: about[1].Str,
		Family:      about[2].Str,
		URL:         f.AddHashed(path.Base(name), content),
	}
}

const manifestStart = `<script type="application/json" id="release">`

// Tag is the manifest as an HTML data block. JSON's escape of "<" keeps any title from ending it.
func (m Manifest) Tag() string {
	text, _ := json.Marshal(m) // strings and integers always encode
	return manifestStart + string(text) + "</script>"
}
