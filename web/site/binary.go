package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"slices"

	"hearsay/wasm/pack"
	"hearsay/web/site/release"
)

// cacheDir keeps binaries and their packed copies between builds.
const cacheDir = ".cache/site"

type binary struct{ code, packed []byte }

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// coldPackages do little of the work, so they are compiled without inlining, which makes them smaller.
// Most are there for Ebiten to compile one shader at its start.
var coldPackages = []string{
	"go/...", "image/...", "archive/...", "text/...", "regexp/...", "net/...", "crypto/...", "log/...", "math/big", "encoding/gob", "time",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader",
	"github.com/hajimehoshi/ebiten/v2/internal/gamepad...",
	"github.com/hajimehoshi/ebiten/v2/internal/vm...",
	"hearsay/core/base/key", "hearsay/core/base/jsonc", "hearsay/core/author/edit", "hearsay/core/author/lesson", "hearsay/core/model/theory", "hearsay/web/engine",
	"os", "reflect", "encoding/binary", "encoding/json", "github.com/skip2/...",
}

// build compiles and packs a main package of wasm. With QUICK_PACK set, it spends no time on
// the size, and leaves in what a stack trace needs.
func (b *binary) build(name string) error {
	file := filepath.Join(cacheDir, name+".wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	_, err := goCommand(forWasm, append(args, "./wasm/"+name)...)
	if err != nil {
		return err
	}
	if b.code, err = os.ReadFile(file); err != nil {
		return err
	}
	if os.Getenv("QUICK_PACK") != "" {
		b.packed = pack.Pack(b.code, pack.Quick)
		return nil
	}
	if b.code, err = pack.Strip(b.code); err != nil {
		return err
	}
	b.packed, err = packOnce(filepath.Join(cacheDir, name+".pack"), b.code)
	return err
}

// packOnce packs code, unless the last build left the result in file.
func packOnce(file string, code []byte) ([]byte, error) {
	key := []byte(release.Hash(pack.Pack(code, pack.Quick))) // changes with the code, and with the format
	if last, err := os.ReadFile(file); err == nil && bytes.HasSuffix(last, key) {
		return bytes.TrimSuffix(last, key), nil
	}
	log.Printf("packing %s, which takes a while; QUICK_PACK=1 skips that", file)
	packed := pack.Pack(code, pack.Best)
	return packed, os.WriteFile(file, slices.Concat(packed, key), 0o644) // a cut-off file lacks its key
}
