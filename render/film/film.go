// Package film makes animated SVG of a run. Each still is the scene of a true step, and nothing is
// interpolated: a film that must be smaller has fewer stills.
package film

import (
	"math"

	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
	"hearsay/render/scene"
	"hearsay/render/shape"
	"hearsay/render/svg"
)

// Film is the stills of a run, in order.
type Film []svg.Still

// Cue is a step, and the second at which playback comes to it.
type Cue struct {
	Step int
	At   float64
}

// Cues spreads up to count steps evenly over so many seconds of playback at a speed.
func Cues(s *scenario.Scenario, last int, seconds, speed float64, count int) (cues []Cue) {
	for i := range count {
		at := seconds * float64(i) / float64(count-1)
		step := min(last, int(timeline.Played(s, 0, at, speed)))
		if i == 0 || step > cues[len(cues)-1].Step {
			cues = append(cues, Cue{step, at})
		}
	}
	return cues
}

// Length is the time that playback takes to a step at the usual speed, rounded up to a hundredth of a second.
func Length(s *scenario.Scenario, step int) (seconds float64) {
	for seconds = 0.01; timeline.Played(s, 0, seconds, 1) < math.Min(float64(step)+1e-6, scenario.MaxSteps); {
		seconds += 0.01
	}
	return seconds
}

// Add appends a scene, and takes it over.
func (f *Film) Add(drawn *shape.Scene, at float64, step int) {
	roughen(drawn)
	*f = append(*f, svg.Still{Scene: drawn, Step: step, From: at})
}

// fewest stills make a film.
const fewest = 6

// Fit calls pack on ever fewer of the stills, the first and last among them, until what it makes has
// at most limit bytes. It returns the last try, and whether that fits.
func (f Film) Fit(limit int, pack func(Film) []byte) (file []byte, fits bool) {
	for some := f; ; {
		file = pack(some)
		if len(file) <= limit || len(some) <= fewest {
			return file, len(file) <= limit
		}
		some = make(Film, max(fewest, int(0.95*float64(len(some))*float64(limit)/float64(len(file)))))
		for i := range some {
			some[i] = f[int(math.Round(float64(i*(len(f)-1))/float64(len(some)-1)))]
		}
	}
}

// Untimed is the film as SVG whose stills a page shows in turn.
func (f Film) Untimed() []byte { return []byte(svg.Animation{Stills: f, Density: density}.Paint()) }

// A loop plays for so many seconds, rests on its last step, and starts again.
const (
	loopSeconds, restSeconds = 10, 2
	loopStills               = 51
	loopBytes                = 300_000
)

// Frames gives the frames of a run. It is asked for steps in rising order.
type Frames func(step int) (*frame.Frame, error)

// Loop is an SVG that plays a run up to a step over and over, and counts the steps at its foot.
func Loop(s *scenario.Scenario, last int, view scene.View, frameAt Frames) ([]byte, error) {
	var f Film
	for _, cue := range Cues(s, last, loopSeconds, Length(s, last)/loopSeconds, loopStills) {
		shown, err := frameAt(cue.Step)
		if err != nil {
			return nil, err
		}
		drawn := scene.Build(shown, view)
		view.Width, view.Height = float64(drawn.Width), float64(drawn.Height) // the first fixes what was left open
		count(drawn, cue.Step)
		f.Add(drawn, cue.At, cue.Step)
	}
	file, _ := f.Fit(loopBytes, func(some Film) []byte {
		return []byte(svg.Animation{Stills: some, Seconds: loopSeconds + restSeconds, Density: density}.Paint())
	})
	return file, nil
}

// count adds a line under the scene that gives its step, in the look of its first label: a heading, as a rule.
func count(drawn *shape.Scene, step int) {
	look := drawn.Labels[0]
	drawn.Labels = append(drawn.Labels, shape.Label{
		At: shape.Point{X: look.Size, Y: drawn.Height + look.Size/2}, Text: "k = " + wording.Grouped(step), Size: look.Size, Color: look.Color,
	})
	drawn.Height += float32(math.Ceil(1.4 * float64(look.Size)))
}
