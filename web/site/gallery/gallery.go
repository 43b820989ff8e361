// Package gallery turns the site into one that shows a teacher's own scenarios and lessons.
package gallery

import (
	"bytes"
	_ "embed"
	"errors"
	"html/template"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearsay/core/author/lesson"
	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
	"hearsay/render/scene"
	"hearsay/web/site/poster"
	"hearsay/web/site/release"
)

//go:embed index.tmpl
var indexText string

var indexTemplate = template.Must(template.New("index").Parse(indexText))

// player is where the full page moves to, since the gallery takes its place.
const player = "play.html"

const posterWidth, posterHeight = 800, 480

// A Gallery gathers files into a copy of the site.
type Gallery struct {
	files    release.Files
	original release.Manifest
	manifest release.Manifest
}

// New starts an empty gallery on a built site.
func New(site release.Files) (*Gallery, error) {
	m, err := release.ReadManifest(string(site["index.html"]))
	g := &Gallery{files: maps.Clone(site), original: m, manifest: m}
	g.manifest.Scenarios, g.manifest.Lessons = nil, []release.Entry{}
	return g, err
}

// Add takes in a scenario or lesson under a file name such as bridge.json, and returns its warnings.
func (g *Gallery) Add(name string, file []byte) (warnings []string, err error) {
	text, err := field.Text(file)
	if err != nil {
		return nil, err
	}
	if lesson.Is(file) {
		read, err := lesson.Read(file, scene.PanelIDs)
		if err != nil {
			return nil, err
		}
		entry := g.files.AddEntry("lessons/"+name, []byte(text))
		entry.Title, entry.Description = read.Title, read.Description
		g.manifest.Lessons = append(g.manifest.Lessons, entry)
		return nil, nil
	}
	s, err := scenario.Read(file)
	if err != nil {
		return nil, err
	}
	entry := g.files.AddEntry("scenarios/"+name, []byte(text))
	entry.Title, entry.Description = s.Title, s.Description
	poster.Exhibit(&entry, s, g.files)
	picture := poster.Draw(s, posterWidth, posterHeight)
	entry.Light, entry.Dark = picture.Store(g.files, "tile.svg")
	g.manifest.Scenarios = append(g.manifest.Scenarios, entry)
	return s.WarningTexts(), nil
}

// stillParts are the poster and the caption of the site's own opening scenario.
var stillParts = regexp.MustCompile(`(?s)(<div class="poster">)<svg.*?</svg>|(id="title">|id="description">)[^<]*`)

// Finish returns the site, whose front page is now the gallery. The page's menu offers the gallery's
// scenarios, and its lessons before the shipped ones.
func (g *Gallery) Finish(title string) (release.Files, error) {
	if len(g.manifest.Scenarios) == 0 {
		return nil, errors.New("there is no scenario to publish")
	}
	for _, shipped := range g.original.Lessons {
		if !slices.ContainsFunc(g.manifest.Lessons, func(own release.Entry) bool { return own.Name == shipped.Name }) {
			g.manifest.Lessons = append(g.manifest.Lessons, shipped)
		}
	}
	relist := strings.NewReplacer(g.original.Tag(), g.manifest.Tag())
	g.files[player] = []byte(relist.Replace(stillParts.ReplaceAllString(string(g.files["index.html"]), "$1$2")))
	g.files["embed.html"] = []byte(relist.Replace(string(g.files["embed.html"])))
	// The manual's links into the page name shipped scenarios, which the original page still has.
	g.files["examples.html"] = g.files["index.html"]

	var stylesheet string
	for name, content := range g.files {
		switch {
		case strings.HasPrefix(name, "assets/manual-"):
			stylesheet = name
		case strings.HasPrefix(name, "manual/"):
			g.files[name] = bytes.ReplaceAll(content, []byte("../index.html?"), []byte("../examples.html?"))
		}
	}
	var index bytes.Buffer
	data := map[string]any{"Title": title, "Tiles": g.manifest.Scenarios, "Player": player, "Stylesheet": stylesheet, "Icon": template.HTML(release.Icon)}
	if err := indexTemplate.Execute(&index, data); err != nil {
		return nil, err
	}
	g.files["index.html"] = index.Bytes()
	g.files.Seal(g.manifest)
	return g.files, nil
}
