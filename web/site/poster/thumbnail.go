package poster

import (
	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
	"hearsay/render/svg"
	"hearsay/web/site/release"
)

// step is late enough for the estimates to have taken shape, and early enough for them to differ.
const step = 100

// Thumbnails stores a small still picture of a scenario under a name, and returns its addresses: light, then dark.
func Thumbnails(s *scenario.Scenario, files release.Files, name string) (addresses []string) {
	run := timeline.New(s)
	_ = run.Seek(step) // a run that diverges is shown at its last good step
	f := run.Frame(timeline.Options{})
	for _, dark := range []bool{false, true} {
		drawn := scene.Thumbnail(f, scene.View{Width: 320, Height: 160, Dark: dark, Chosen: -1})
		addresses = append(addresses, files.AddHashed(name, []byte(svg.Paint(drawn))))
	}
	return addresses
}
