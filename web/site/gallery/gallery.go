// Package gallery turns the site into one that shows a teacher's own scenarios and lessons.
package gallery

import (
	"bytes"
	_ "embed"
	"errors"
	"html/template"
	"maps"
	"path"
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

//go:embed front.js
var frontScript []byte

var indexTemplate = template.Must(template.New("index").Parse(indexText))

// player is where the full page moves to, since the gallery takes its place.
const player = "play.html"

// tile names the pictures of the front page. Unlike the shipped thumbnails, they are kept for use offline.
const tile = "tile.svg"

// A Gallery gathers files into a copy of the site.
type Gallery struct {
	site, files release.Files // as shipped, and with the additions
	original    release.Manifest
	manifest    release.Manifest
}

// New starts an empty gallery on a built site.
func New(site release.Files) (*Gallery, error) {
	m, err := release.ReadManifest(string(site["index.html"]))
	g := &Gallery{site: site, files: maps.Clone(site), original: m, manifest: m}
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
		opening, err := scenario.Read([]byte(read.Parts[0].Scenario))
		if err != nil {
			return nil, err
		}
		entry := g.files.AddEntry("lessons/"+name, []byte(text))
		entry.Title, entry.Description = read.Title, read.Description
		entry.Thumbnails = poster.Thumbnails(opening, g.files, tile)
		g.manifest.Lessons = append(g.manifest.Lessons, entry)
		return nil, nil
	}
	s, err := scenario.Read(file)
	if err != nil {
		return nil, err
	}
	entry := g.files.AddEntry("scenarios/"+name, []byte(text))
	entry.Title, entry.Description, entry.Theme = s.Title, s.Description, s.Task
	entry.Thumbnails, entry.Poster = poster.Thumbnails(s, g.files, tile), poster.Moving(s, g.files)
	g.manifest.Scenarios = append(g.manifest.Scenarios, entry)
	return s.WarningTexts(), nil
}

// stillParts are the picture and the caption of the site's own opening scenario.
var stillParts = regexp.MustCompile(`<noscript><img[^>]*></noscript>|(id="title">|id="description">)[^<]*`)

// linkBack turns the page's wordmark into the way back to the gallery.
var linkBack = strings.NewReplacer(`<span class="wordmark">Hearsay</span>`, `<a class="wordmark" href="index.html">‹ Gallery</a>`)

// Finish returns the site, whose front page is now the gallery. The page's menu offers the gallery's
// scenarios, and its lessons before the shipped ones.
func (g *Gallery) Finish(title string) (release.Files, error) {
	scenarios, lessons := g.manifest.Scenarios, g.manifest.Lessons
	if len(scenarios)+len(lessons) == 0 {
		return nil, errors.New("there is no scenario or lesson to publish")
	}
	if len(scenarios) == 0 {
		g.manifest.Scenarios = g.original.Scenarios
	}
	for _, shipped := range g.original.Lessons {
		if !slices.ContainsFunc(g.manifest.Lessons, func(own release.Entry) bool { return own.Name == shipped.Name }) {
			g.manifest.Lessons = append(g.manifest.Lessons, shipped)
		}
	}
	relist := strings.NewReplacer(g.original.Tag(), g.manifest.Tag())
	page := linkBack.Replace(string(g.site["index.html"]))
	g.files[player] = []byte(relist.Replace(stillParts.ReplaceAllString(page, "$1")))
	g.files["embed.html"] = []byte(strings.Replace(string(g.files["embed.html"]), g.original.ForPlayer().Tag(), g.manifest.ForPlayer().Tag(), 1))
	g.keepExamples(page)

	names := g.files.Names()
	data := map[string]any{
		"Title": title, "Scenarios": scenarios, "Lessons": lessons, "Player": player, "Icon": template.HTML(release.Icon),
		"Script": g.files.AddHashed("front.js", frontScript),
	}
	if at := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "assets/manual-") }); at >= 0 {
		data["Stylesheet"] = names[at]
	}
	var index bytes.Buffer
	if err := indexTemplate.Execute(&index, data); err != nil {
		return nil, err
	}
	g.files["index.html"] = index.Bytes()
	g.files.Seal(g.manifest)
	return g.files, nil
}

// keepExamples leaves the manual its examples. Its links into the page go to a copy of the shipped
// page, and a shipped file whose name the gallery has taken moves under examples/.
func (g *Gallery) keepExamples(page string) {
	g.files["examples.html"] = []byte(page)
	moves := []string{`"../index.html?`, `"../examples.html?`}
	for name, shipped := range g.site {
		if path.Ext(name) == ".json" && !bytes.Equal(g.files[name], shipped) {
			g.files["examples/"+name] = shipped
			moves = append(moves, `"../`+name+`"`, `"../examples/`+name+`"`)
		}
	}
	relink := strings.NewReplacer(moves...)
	for name, content := range g.site {
		if path.Dir(name) == "manual" && path.Ext(name) == ".html" {
			g.files[name] = []byte(relink.Replace(string(content)))
		}
	}
}
