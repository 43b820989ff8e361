package main

import (
	"archive/tar"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"hearsay/web/site/release"
)

// embedded is where the command's `site` build tag finds the site.
const embedded = "web/cmd/hearsay/embedded"

// writePackages writes the site archive, the single file, the npm tarball and the command that carries the site.
func writePackages(out string, s *site, p *parts) error {
	npm, err := npmFiles(s.files)
	if err != nil {
		return err
	}
	about := gjson.GetManyBytes(npm["package.json"], "name", "version")
	commandNotices, err := notices(nil, "./web/cmd/hearsay")
	if err != nil {
		return err
	}
	commandNotices = slices.Concat(commandNotices, []byte("\n\nThe site that the command carries:\n\n"), s.files[release.Notices])
	packages := release.Files{
		"hearsay.html":        singleFile(s, p),
		"hearsay-site.tar.gz": tarball("hearsay-site", s.files),
		fmt.Sprintf("%s-%s.tgz", about[0].Str, about[1].Str): tarball("package", npm),
		release.Notices: commandNotices,
	}
	err = errors.Join(
		packages.Write(out),
		os.RemoveAll(embedded),
		s.files.Write(embedded+"/site"),
		release.Files{release.Notices: commandNotices}.Write(embedded),
	)
	if err != nil {
		return err
	}
	// With a final separator, go build names the file as the system needs.
	_, err = goCommand([]string{"CGO_ENABLED=0"}, "build", "-trimpath", "-tags=site", "-ldflags=-s -w", "-o", out+string(filepath.Separator), "./web/cmd/hearsay")
	return err
}

// singleFile is the front page with every address replaced by a data URL.
func singleFile(s *site, p *parts) []byte {
	types := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	inline := func(name string, content []byte) string {
		return "data:" + types[path.Ext(name)] + ";base64," + base64.StdEncoding.EncodeToString(content)
	}
	m, front := s.manifest, s.front
	m.Scenarios, m.Lessons = slices.Clone(m.Scenarios), slices.Clone(m.Lessons)
	addresses := []*string{&m.Engine.URL, &m.Stage.URL, &m.Worker, &front.early, &front.script, &front.style}
	for _, entries := range [][]release.Entry{m.Scenarios, m.Lessons} {
		for i := range entries {
			addresses = append(addresses, &entries[i].URL)
			entries[i].Thumbnails = slices.Clone(entries[i].Thumbnails)
			for j := range entries[i].Thumbnails {
				addresses = append(addresses, &entries[i].Thumbnails[j])
			}
			entries[i].Poster = nil // nothing downloads
		}
	}
	for _, address := range addresses {
		*address = inline(*address, s.files[*address])
	}
	m.StageFrame = inline("stage.js", p.stageFrame.script)
	licences := `<template id="notices"><pre>` + html.EscapeString(string(s.files[release.Notices])) + "</pre></template>"
	front.template = strings.Replace(front.template, "</body>", licences+"</body>", 1)
	return front.html(m)
}

// npmFiles is the site, which the element needs beside it, with the element's types and package file.
func npmFiles(site release.Files) (release.Files, error) {
	files := maps.Clone(site)
	for name, source := range map[string]string{
		"package.json": "web/src/embed/npm.json",
		"embed.d.ts":   "web/src/embed/types.d.ts",
		"README.md":    "docs/embedding.md",
	} {
		var err error
		if files[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// tarball puts files in one folder. It gives them a fixed date, so that one source gives one archive.
func tarball(folder string, files release.Files) []byte {
	// The headers are valid, and writing to memory cannot fail.
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, name := range files.Names() {
		_ = writer.WriteHeader(&tar.Header{Name: path.Join(folder, name), Mode: 0o644, Size: int64(len(files[name])), ModTime: time.Unix(1e9, 0)})
		_, _ = writer.Write(files[name])
	}
	_ = writer.Close()
	return release.Gzip(archive.Bytes())
}
