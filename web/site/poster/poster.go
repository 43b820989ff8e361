// Package poster draws the pictures of scenarios that pages show before anything runs.
package poster

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
	"hearsay/render/film"
	"hearsay/render/scene"
	"hearsay/web/site/release"
)

const (
	// seconds outlasts the engine's download at 1.6 Mbit/s.
	seconds, mostStills = 15, 46
	// mostBytes leaves room within 150 kB for the page that shows the poster.
	mostBytes = 54_000
	// patience ends the poster of a run too heavy to play at the usual pace.
	patience = 15 * time.Second
)

// A poster is laid out for the stage in a window of 1280 × 720, in a laptop's browser, and on a
// phone, where it is as tall as its panels need.
var wide, narrow = [][2]float64{{964, 538}, {1120, 510}}, [2]float64{374, 0}

// Moving stores animations of the first seconds of a run, one for each stage and theme. It
// returns nil for a run whose picture is too large for a poster.
func Moving(s *scenario.Scenario, files release.Files) *release.Poster {
	for _, panels := range [][]string{nil, {"estimates"}} {
		views, films := shoot(s, panels)
		packed := make([][]byte, len(films))
		var jobs errgroup.Group
		for i, f := range films {
			jobs.Go(func() error {
				file, fits := f.Fit(mostBytes, func(some film.Film) []byte { return release.Gzip(some.Untimed()) })
				if packed[i] = file; !fits {
					return errTooLarge
				}
				return nil
			})
		}
		if jobs.Wait() != nil {
			continue
		}
		phone := views[len(views)-1]
		stem := "assets/poster-" + release.Hash(slices.Concat(packed...))
		for i, view := range views {
			theme := "light"
			if view.Dark {
				theme = "dark"
			}
			// No server takes this ending for a Content-Encoding.
			files[fmt.Sprintf("%s-%g-%s.bin", stem, view.Width, theme)] = packed[i]
		}
		return &release.Poster{Stem: stem, Wide: wide, Narrow: [2]float64{phone.Width, phone.Height}}
	}
	return nil
}

var errTooLarge = fmt.Errorf("the poster has more than %d bytes", mostBytes)

// shoot plays a run as the page would, but slower if it would end too soon, and films it in every view.
func shoot(s *scenario.Scenario, panels []string) (views []scene.View, films []film.Film) {
	run := timeline.New(s)
	for _, size := range append(slices.Clone(wide), narrow) {
		view := scene.View{Width: size[0], Height: size[1], Panels: panels, Chosen: -1}
		if size == narrow {
			view.Height = scene.Height(run.Frame(timeline.Options{}), view)
		}
		dark := view
		dark.Dark = true
		views = append(views, view, dark)
	}
	films = make([]film.Film, len(views))
	left := patience
	for _, cue := range film.Cues(s, s.Steps, seconds, min(1, film.Length(s, s.Steps)/seconds), mostStills) {
		began := time.Now()
		if done, err := run.SeekFor(cue.Step, left); !done || err != nil { // a run that diverges shows its good steps
			break
		}
		left -= time.Since(began)
		f := run.Frame(timeline.Options{})
		for i, view := range views {
			films[i].Add(scene.Build(f, view), cue.At, cue.Step)
		}
	}
	return views, films
}
