// Package release turns compiled parts into a site whose files all belong to one release.
//
// Every file that a page loads has its content's hash in its name, and the page itself carries the
// manifest that lists them. A browser therefore cannot mix two releases, whatever it has cached.
package release

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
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
