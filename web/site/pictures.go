package main

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"hearsay/core/model/scenario"
	"hearsay/web/site/poster"
	"hearsay/web/site/release"
)

// pictures is what the site gets from running a scenario.
type pictures struct {
	Key        string // of the program that drew them, and of the scenario's text
	Task       string
	Thumbnails []string
	Poster     *release.Poster
	Files      release.Files
}

// illustrate gives each scenario its thumbnails and its poster, and a theme if it has none.
func illustrate(entries []release.Entry, files release.Files) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	painter := release.Hash(program)
	drawn := make([]pictures, len(entries))
	var jobs errgroup.Group
	jobs.SetLimit(runtime.NumCPU())
	for i, entry := range entries {
		jobs.Go(func() error { return drawn[i].drawOnce(entry.Name, painter, files[entry.URL]) })
	}
	if err := jobs.Wait(); err != nil {
		return err
	}
	for i, p := range drawn {
		entry := &entries[i]
		entry.Theme, entry.Thumbnails, entry.Poster = cmp.Or(entry.Theme, p.Task), p.Thumbnails, p.Poster
		maps.Copy(files, p.Files)
	}
	return nil
}

// drawOnce draws a scenario, unless the last build did so with the same painter.
func (p *pictures) drawOnce(name, painter string, text []byte) error {
	file, key := filepath.Join(cacheDir, name+".pictures"), painter+release.Hash(text)
	if last, err := os.ReadFile(file); err == nil && gob.NewDecoder(bytes.NewReader(last)).Decode(p) == nil && p.Key == key {
		return nil
	}
	s, err := scenario.Read(text)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	files := release.Files{}
	*p = pictures{key, s.Task, poster.Thumbnails(s, files, "thumbnail.svg"), poster.Moving(s, files), files}
	var stored bytes.Buffer
	if err := gob.NewEncoder(&stored).Encode(p); err != nil {
		return err
	}
	return os.WriteFile(file, stored.Bytes(), 0o644)
}
