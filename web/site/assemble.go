package main

import (
	"fmt"
	"html"
	"maps"
	"os"
	"path"
	"strings"

	"hearsay/web/site/manual"
	"hearsay/web/site/release"
)

const stagePage = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Stage</title><body><script src="%s"></script>`

// A site is the published files, with what the packages need to repeat its front page.
type site struct {
	files    release.Files
	manifest release.Manifest
	front    page
}

// A page is a template and what goes into it.
type page struct {
	template             string
	early, script, style string // addresses
	about                release.Entry
}

func assemble(p *parts) (*site, error) {
	assets, err := release.Read(os.DirFS("assets"))
	if err != nil {
		return nil, err
	}
	const schema = "scenario.schema.json"
	files := release.Files{schema: assets[schema], "embed.js": p.element.script, release.ServiceWorker: p.serviceWorker.script}
	for name, file := range assets {
		if path.Dir(name) == "results" { // the manual links to these, and no menu lists them
			files[name] = file
		}
	}
	stageScript := path.Base(files.AddHashed("stage.js", p.stageFrame.script))
	s := &site{files: files, manifest: release.Manifest{
		Engine:     files.AddBinary("engine.wasm.pack", p.engine.code, p.engine.packed),
		Stage:      files.AddBinary("stage.wasm.pack", p.stage.code, p.stage.packed),
		Worker:     files.AddHashed("worker.js", p.worker.script),
		StageFrame: files.AddHashed("stage.html", fmt.Appendf(nil, stagePage, stageScript)),
		Scenarios:  byTheme(addEntries(files, assets, "scenarios")),
		Lessons:    addEntries(files, assets, "lessons"),
	}}

	if s.front, err = newPage(files, "page", "page/index.html", p.page); err != nil {
		return nil, err
	}
	s.front.early = files.AddHashed("early.js", p.early.script)
	if err := illustrate(s.manifest.Scenarios, files); err != nil {
		return nil, err
	}
	s.front.about = s.manifest.Scenarios[0]
	files["index.html"] = s.front.html(s.manifest)

	embed, err := newPage(files, "embed", "embed/embed.html", p.embedFrame)
	if err != nil {
		return nil, err
	}
	embed.early = files.AddHashed("start.js", p.embedStart.script)
	files["embed.html"] = embed.html(s.manifest.ForPlayer())

	pages, err := manual.Build(os.DirFS("docs"), files.AddHashed("manual.css", p.manual.style))
	if err != nil {
		return nil, err
	}
	maps.Copy(files, pages)
	if files[release.Notices], err = notices(forWasm, "./wasm/..."); err != nil {
		return nil, err
	}
	files.Seal(s.manifest)
	return s, nil
}

func addEntries(files, assets release.Files, folder string) []release.Entry {
	entries := []release.Entry{}
	for _, name := range assets.Names() {
		if path.Dir(name) == folder && path.Ext(name) == ".json" {
			entries = append(entries, files.AddEntry(name, assets[name]))
		}
	}
	return entries
}

func newPage(files release.Files, name, template string, b bundle) (page, error) {
	text, err := os.ReadFile("web/src/" + template)
	return page{template: string(text), script: files.AddHashed(name+".js", b.script), style: files.AddHashed(name+".css", b.style)}, err
}

// html fills the template. The early script fetches the main one, once the poster has had the network to itself.
func (p page) html(m release.Manifest) []byte {
	scripts, still := `src="`+p.early+`" data-then="`+p.script+`"></script>`, ""
	if p.about.Thumbnails != nil {
		still = `<noscript><img src="` + m.Scenarios[0].Thumbnails[0] + `" alt=""></noscript>`
	}
	return []byte(strings.NewReplacer(
		"<!--head-->", release.Icon+`<link rel="stylesheet" href="`+p.style+`">`,
		"<!--early-->", "<script "+scripts,
		"<!--deferred-->", "<script defer "+scripts,
		"<!--title-->", html.EscapeString(p.about.Title),
		"<!--description-->", html.EscapeString(p.about.Description),
		"<!--poster-->", `<div class="poster">`+still+`<label>Loading <progress></progress><a href="">Reload</a></label></div>`,
		"</body>", m.Tag()+"</body>",
	).Replace(p.template))
}
