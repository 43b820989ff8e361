// Package poster draws still pictures of scenarios, for pages to show before anything runs.
package poster

import (
	"cmp"
	"fmt"
	"regexp"

	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
	"hearsay/render/shape"
	"hearsay/render/svg"
	"hearsay/web/site/release"
)

// step is late enough for the estimates to have taken shape, and early enough for them to differ.
const step = 100

// Poster is one picture as SVG, in both themes.
type Poster struct{ Light, Dark string }

// Draw runs the start of a scenario and paints it at a size in CSS pixels.
func Draw(s *scenario.Scenario, width, height float64) Poster {
	return draw(s, scene.Build, width, height)
}

// Exhibit gives a scenario its picture in the menu, and a theme if it has none.
func Exhibit(entry *release.Entry, s *scenario.Scenario, files release.Files) {
	light, dark := draw(s, scene.Thumbnail, 320, 160).Store(files, "thumbnail.svg")
	entry.Theme, entry.Thumbnails = cmp.Or(entry.Theme, s.Task), []string{light, dark}
}

func draw(s *scenario.Scenario, layOut func(*frame.Frame, scene.View) *shape.Scene, width, height float64) Poster {
	run := timeline.New(s)
	_ = run.Seek(step) // a run that diverges is shown at its last good step
	f := run.Frame(timeline.Options{})
	paint := func(dark bool) string {
		return svg.Paint(layOut(f, scene.View{Width: width, Height: height, Dark: dark, Chosen: -1}))
	}
	return Poster{paint(false), paint(true)}
}

// Store adds both themes to a site and returns their addresses.
func (p Poster) Store(files release.Files, name string) (light, dark string) {
	return files.AddHashed(name, []byte(p.Light)), files.AddHashed(name, []byte(p.Dark))
}

var colour = regexp.MustCompile(`="#[0-9a-f]{6}"`)

// Inline is one SVG that follows the colour scheme of the page that it stands in.
func (p Poster) Inline() string {
	darks := colour.FindAllString(p.Dark, -1)
	if len(darks) != len(colour.FindAllString(p.Light, -1)) {
		return p.Light // the themes differ in more than colour
	}
	return colour.ReplaceAllStringFunc(p.Light, func(light string) string {
		dark := darks[0]
		darks = darks[1:]
		return fmt.Sprintf(`="light-dark(%s,%s)"`, light[2:9], dark[2:9])
	})
}
