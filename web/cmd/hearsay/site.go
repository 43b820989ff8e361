package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hearsay/core/base/refusal"
	"hearsay/web/site/gallery"
	"hearsay/web/site/release"
)

func defineSite(flags *flag.FlagSet) action {
	out := flags.String("out", "hearsay-site", "the `FOLDER` to write")
	title := flags.String("title", "Scenarios", "the gallery's `HEADING`")
	from := flags.String("from", "", "build on the site in this `FOLDER`, in place of the one that this program carries")
	return func(c call) { publish(c, *from, *title, *out) }
}

func publish(c call, from, title, out string) {
	g, err := gallery.New(refusal.Must(release.Read(refusal.Must(siteAt(from)))))
	if err != nil {
		refusal.Raise(fmt.Errorf("%s is not a site as `make site` writes it: %w", from, err))
	}
	dir := c.operands[0]
	addFolder(c, g, dir)
	files, err := g.Finish(title)
	if err != nil {
		refusal.Raise(fmt.Errorf("%s: %w; expected files named *.json", dir, err))
	}
	replaceSite(out, files)
	say(c.stdout, "Wrote %s. Copy it to any static host, or try it with: hearsay serve %[1]s", out)
}

// addFolder adds the JSON files that stand directly in dir, and reports all that are refused.
func addFolder(c call, g *gallery.Gallery, dir string) {
	var refusals []error
	for _, entry := range refusal.Must(os.ReadDir(dir)) {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if strings.HasPrefix(name, ".") {
			continue
		}
		if !strings.EqualFold(filepath.Ext(name), ".json") {
			c.note("leaving out %s, which is not a .json file", path)
			continue
		}
		warnings, err := g.Add(strings.TrimSuffix(name, filepath.Ext(name))+".json", refusal.Must(readFile(path)))
		if err != nil {
			refusals = append(refusals, fmt.Errorf("%s: %w", path, err))
		}
		for _, warning := range warnings {
			c.warn(path + ": " + warning)
		}
	}
	refusal.Check(errors.Join(refusals...))
}

// ledger lists, with their hashes, the files that this command last wrote into a folder.
const ledger = ".hearsay-files"

// replaceSite writes files into out. Those of the last run go, so that a withdrawn scenario does not
// stay published. Any other file, or one edited since, is neither removed nor overwritten.
func replaceSite(out string, files release.Files) {
	folder := os.DirFS(out)
	list, err := fs.ReadFile(folder, ledger)
	if !errors.Is(err, fs.ErrNotExist) {
		refusal.Check(err)
	}
	ours := map[string]bool{}
	for line := range strings.Lines(string(list)) {
		hash, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if content, err := fs.ReadFile(folder, name); err == nil && release.Hash(content) == hash {
			ours[name] = true
		}
	}
	list = nil
	for _, name := range files.Names() {
		hash := release.Hash(files[name])
		if content, err := fs.ReadFile(folder, name); err != nil || ours[name] {
			list = fmt.Appendf(list, "%s %s\n", hash, name)
		} else if release.Hash(content) != hash {
			refusal.Raise(fmt.Errorf("%s would be overwritten, and hearsay did not write it as it stands; move it, or choose another --out", filepath.Join(out, name)))
		}
	}
	for name := range ours {
		refusal.Check(os.Remove(filepath.Join(out, name)))
	}
	files[ledger] = list
	refusal.Check(files.Write(out))
}
