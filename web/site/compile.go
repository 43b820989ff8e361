package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/sync/errgroup"
)

// parts is everything that is compiled from source.
type parts struct {
	engine, stage                   binary
	early, page, worker, stageFrame bundle
	element, embedStart, embedFrame bundle
	serviceWorker, manual           bundle
}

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
	jobs.Go(func() error { return p.embedStart.build("embed/start.ts") })
	jobs.Go(func() error { return p.embedFrame.build("embed/frame.ts") })
	jobs.Go(func() error { return p.serviceWorker.build("delivery/service-worker.ts") })
	jobs.Go(func() error { return p.manual.build("manual/manual.css") })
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

// build bundles an entry under web/src into one classic script, after any preludes.
func (b *bundle) build(entry string, preludes ...string) error {
	browsers, err := oldestBrowsers()
	if err != nil {
		return err
	}
	options := api.BuildOptions{
		EntryPoints:       []string{"web/src/" + entry},
		Inject:            preludes,
		Outdir:            "bundle",
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            syntaxOf(entry),
		Engines:           browsers,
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
