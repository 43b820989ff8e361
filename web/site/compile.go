package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/sync/errgroup"

	"hearsay/web/site/release"
)

// cacheDir keeps binaries and their compressed copies between builds.
const cacheDir = ".cache/site"

// parts is everything that is compiled from source.
type parts struct {
	engine, stage            binary
	page, worker, stageFrame bundle
}

type binary struct {
	packed []byte
	size   int
}

type bundle struct{ script, style []byte }

func compile() (*parts, error) {
	goRuntime, err := readGoRuntime()
	if err != nil {
		return nil, err
	}
	var p parts
	var jobs errgroup.Group
	jobs.Go(func() error { return p.engine.build("engine") })
	jobs.Go(func() error { return p.stage.build("stage") })
	jobs.Go(func() error { return p.page.build("page/main.ts", "") })
	jobs.Go(func() error { return p.worker.build("worker/main.ts", goRuntime) })
	jobs.Go(func() error { return p.stageFrame.build("stage/frame.ts", goRuntime) })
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

// readGoRuntime returns the path of the wasm_exec.js that matches the compiler.
func readGoRuntime() (string, error) {
	root, err := goCommand(nil, "env", "GOROOT")
	return filepath.Join(root, "lib", "wasm", "wasm_exec.js"), err
}

func (b *binary) build(name string) error {
	if _, err := os.Stat("wasm/" + name); err != nil {
		return nil
	}
	file := filepath.Join(cacheDir, name+".wasm")
	if _, err := goCommand(forWasm, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, "./wasm/"+name); err != nil {
		return err
	}
	code, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	b.size = len(code)
	b.packed, err = compressOnce(code, file+".gz")
	return err
}

// compressOnce gzips content, unless the file at cache already holds it: its header records the hash.
func compressOnce(content []byte, cache string) ([]byte, error) {
	hash := release.Hash(content)
	if packed, err := os.ReadFile(cache); err == nil {
		if reader, err := gzip.NewReader(bytes.NewReader(packed)); err == nil && reader.Comment == hash {
			return packed, nil
		}
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.DefaultCompression) // the level is valid
	writer.Comment = hash
	_, err := writer.Write(content)
	if err := errors.Join(err, writer.Close(), os.WriteFile(cache+".part", packed.Bytes(), 0o644)); err != nil {
		return nil, err
	}
	return packed.Bytes(), os.Rename(cache+".part", cache)
}

// build bundles an entry under web/src into one classic script, after the script at prelude if any.
func (b *bundle) build(entry, prelude string) error {
	if _, err := os.Stat("web/src/" + entry); err != nil {
		return nil
	}
	options := api.BuildOptions{
		EntryPoints:       []string{"web/src/" + entry},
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
	if prelude != "" {
		options.Inject = []string{prelude}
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
