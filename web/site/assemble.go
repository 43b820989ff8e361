package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/web/site/release"
)

// opening is the scenario that the page opens on.
const opening = "ring10"

func assemble(p *parts) (release.Files, error) {
	site := release.Files{}
	schema, _ := os.ReadFile("assets/scenario.schema.json")
	site["scenario.schema.json"] = schema
	stageScript := path.Base(site.AddHashed("stage.js", p.stageFrame.script))
	manifest := release.Manifest{
		Engine: p.engine.addTo(site, "engine"),
		Stage:  p.stage.addTo(site, "stage"),
		Worker: site.AddHashed("worker.js", p.worker.script),
		StageFrame: site.AddHashed("stage.html", fmt.Appendf(nil,
			`<!doctype html><html lang="en"><meta charset="utf-8"><title>Stage</title><body><script src="%s"></script>`, stageScript)),
		Schema: site.AddHashed("schema.json", schema),
	}
	var err error
	if manifest.Scenarios, err = addEntries(site, "scenarios"); err != nil {
		return nil, err
	}
	if manifest.Lessons, err = addEntries(site, "lessons"); err != nil {
		return nil, err
	}
	page, _ := os.ReadFile("web/src/page/index.html")
	head := fmt.Sprintf(`<link rel="icon" href="data:,"><link rel="stylesheet" href="%s">%s<script defer src="%s"></script>`,
		site.AddHashed("page.css", p.page.style), manifest.Tag(), site.AddHashed("page.js", p.page.script))
	poster := `<div class="poster"><label>Loading <progress></progress></label></div>`
	site["index.html"] = []byte(strings.NewReplacer("<!--head-->", head, "<!--poster-->", poster).Replace(string(page)))
	return site, nil
}

func (b binary) addTo(site release.Files, name string) release.Binary {
	return release.Binary{URL: site.AddHashed(name+".wasm.gz", b.packed), Packed: len(b.packed), Size: b.size}
}

func addEntries(site release.Files, folder string) ([]release.Entry, error) {
	names, _ := filepath.Glob("assets/" + folder + "/*.json")
	entries := []release.Entry{}
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		entry := site.AddEntry(folder+"/"+filepath.Base(name), content)
		if entry.Name == opening {
			entries = slices.Insert(entries, 0, entry)
		} else {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}
