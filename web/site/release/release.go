// Package release turns compiled parts into a site whose files all belong to one release.
//
// Every file that a page loads has its content's hash in its name, and the page itself carries the
// manifest that lists them. A browser therefore cannot mix two releases, whatever it has cached.
package release

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files maps slash-separated paths to contents.
type Files map[string][]byte

// Hash is a short name for content.
func Hash(content []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(content))
}

// AddHashed stores content under assets/, with its hash in its name, and returns its path.
func (f Files) AddHashed(name string, content []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	hashed := path.Join("assets", stem+"-"+Hash(content)+"."+extension)
	f[hashed] = content
	return hashed
}

// Write stores the files under dir.
func (f Files) Write(dir string) error {
	for name, content := range f {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Read returns every file of a folder.
func Read(folder fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	return files, err
}

// Names lists the paths in order.
func (f Files) Names() []string {
	return slices.Sorted(maps.Keys(f))
}

// Notices is the path of the licences of everything that a release contains.
const Notices = "NOTICES.txt"

// Icon is the tag that gives a page Hearsay's icon, three linked nodes, without a request.
const Icon = `<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E` +
	`%3Cpath d='M16 7 6 25h20z' fill='none' stroke='%238b949e' stroke-width='2.5'/%3E%3Ccircle cx='16' cy='7' r='6' fill='%23e69f00'/%3E` +
	`%3Ccircle cx='6' cy='25' r='6' fill='%230072b2'/%3E%3Ccircle cx='26' cy='25' r='6' fill='%23009e73'/%3E%3C/svg%3E">`
