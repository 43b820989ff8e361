package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/sync/errgroup"

	"hearsay/wasm/delta"
	"hearsay/web/site/release"
)

// cacheDir keeps binaries and their packed copies between builds.
const cacheDir = ".cache/site"

// parts is everything that is compiled from source.
type parts struct {
	engine, stage                   binary
	early, page, worker, stageFrame bundle
	element, embedFrame             bundle
	serviceWorker, manual           bundle
}

type binary struct{ code, packed []byte }

type bundle struct{ script, style []byte }

func compile() (*parts, error) {
	goRoot, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	goRuntime := filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")
	var p parts
	var jobs errgroup.Group
	jobs.Go(func() error { return p.engine.build("engine") })
	jobs.Go(func() error { return p.stage.build("stage") })
	jobs.Go(func() error { return p.early.build("page/early.ts") })
	jobs.Go(func() error { return p.page.build("page/main.ts") })
	jobs.Go(func() error { return p.worker.build("worker/main.ts", goRuntime) })
	jobs.Go(func() error { return p.stageFrame.build("stage/frame.ts", goRuntime) })
	jobs.Go(func() error { return p.element.build("embed/element.ts") })
	jobs.Go(func() error { return p.embedFrame.build("embed/frame.ts") })
	jobs.Go(func() error { return p.serviceWorker.build("delivery/service-worker.ts") })
	jobs.Go(func() error { return p.manual.build("manual/manual.css") })
	if err := jobs.Wait(); err != nil {
		return nil, err
	}
	jobs.Go(func() (err error) {
		p.engine.packed, err = cached("engine", p.engine.code, func() ([]byte, error) { return release.Gzip(p.engine.code), nil })
		return err
	})
	jobs.Go(func() (err error) {
		both := slices.Concat(p.engine.code, p.stage.code)
		p.stage.packed, err = cached("stage", both, func() ([]byte, error) { return delta.Pack(p.engine.code, p.stage.code) })
		return err
	})
	return &p, jobs.Wait()
}

// goCommand runs the go tool with extra environment variables and returns what it printed.
func goCommand(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// coldPackages do little of the work, so they are compiled without inlining, which makes them smaller.
// Most are there for Ebiten to compile one shader at its start.
var coldPackages = []string{
	"go/...", "text/...", "regexp/...", "net/...", "crypto/...", "log/...", "math/big", "encoding/gob", "time",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader",
	"github.com/hajimehoshi/ebiten/v2/internal/gamepad...",
	"github.com/hajimehoshi/ebiten/v2/internal/vm...",
	"hearsay/core/base/key", "hearsay/core/base/jsonc", "hearsay/core/author/edit", "hearsay/core/author/lesson", "hearsay/core/model/theory", "hearsay/web/engine",
	"os", "reflect", "encoding/binary", "encoding/json", "github.com/skip2/...",
}

func (b *binary) build(name string) error {
	file := filepath.Join(cacheDir, name+".wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	_, err := goCommand(forWasm, append(args, "./wasm/"+name)...)
	if err == nil {
		b.code, err = os.ReadFile(file)
	}
	return err
}

// cached returns what pack makes of input, from the last build if that had the same input.
func cached(name string, input []byte, pack func() ([]byte, error)) ([]byte, error) {
	file := filepath.Join(cacheDir, name+".packed")
	key := []byte(release.Hash(input))
	if last, err := os.ReadFile(file); err == nil && bytes.HasSuffix(last, key) {
		return bytes.TrimSuffix(last, key), nil
	}
	packed, err := pack()
	if err != nil {
		return nil, err
	}
	return packed, os.WriteFile(file, slices.Concat(packed, key), 0o644) // a cut-off file lacks its key
}

// build bundles an entry under web/src into one classic script, after any preludes.
func (b *bundle) build(entry string, preludes ...string) error {
	options := api.BuildOptions{
		EntryPoints:       []string{"web/src/" + entry},
		Inject:            preludes,
		Outdir:            "bundle",
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		Charset:           api.CharsetASCII, // some servers name no encoding for scripts
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Loader:            map[string]api.Loader{".svg": api.LoaderDataURL},
		LogLevel:          api.LogLevelWarning,
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return fmt.Errorf("cannot bundle %s", entry)
	}
	for _, file := range result.OutputFiles {
		if filepath.Ext(file.Path) == ".css" {
			b.style = file.Contents
		} else {
			b.script = file.Contents
		}
	}
	return nil
}
