package main

import (
	"encoding/json"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those for which esbuild lowers syntax and CSS, and against which web/compat checks the rest.
func oldestBrowsers() ([]api.Engine, error) {
	text, err := os.ReadFile("web/compat/oldest.json")
	if err != nil {
		return nil, err
	}
	var oldest struct{ Chrome, Firefox, Safari string }
	err = json.Unmarshal(text, &oldest)
	return []api.Engine{
		{Name: api.EngineChrome, Version: oldest.Chrome},
		{Name: api.EngineFirefox, Version: oldest.Firefox},
		{Name: api.EngineSafari, Version: oldest.Safari},
		{Name: api.EngineIOS, Version: oldest.Safari},
	}, err
}

// syntaxOf is the newest JavaScript that an entry may be bundled as. The first scripts of the page
// and of the element tell a browser that it is too old, so one that is far older must parse them.
func syntaxOf(entry string) api.Target {
	switch entry {
	case "page/early.ts", "embed/element.ts", "embed/start.ts":
		return api.ES2018
	}
	return api.ES2022
}
