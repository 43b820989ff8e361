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

// syntaxOf is the newest JavaScript that an entry may be bundled as. A browser far older than the
// supported ones must parse the first scripts of the page and of the element, to be told that it is too old.
func syntaxOf(entry string) api.Target {
	if entry == "page/early.ts" || entry == "embed/element.ts" {
		return api.ES2018
	}
	return api.ES2022
}
