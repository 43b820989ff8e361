package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)([.-].*)?$`)

const dataCredit = `The branch reactances of the IEEE 14-bus grid are by R. D. Christie, University of Washington,
through PGLib-OPF, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).`

// notices gathers the licences of Go and of every module that the packages link.
func notices(env []string, packages string) ([]byte, error) {
	// Go and this module have one licence, and some installations of Go leave their copy out.
	goLicence, err := goCommand(nil, "list", "-m", "-f", "{{.Dir}}", "golang.org/x/sync")
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	list, err := goCommand(env, "list", "-deps", "-f", format, packages)
	if err != nil {
		return nil, err
	}
	// A module may keep more licences beside the packages that they cover.
	folders := map[string][]string{"Go": {goLicence}, "brotli.js 2.0.0": {"web/third_party/brotli"}}
	for line := range strings.Lines(list) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, moduleDir := fields[0], fields[1]
		for dir := fields[2]; strings.HasPrefix(dir, moduleDir); dir = filepath.Dir(dir) {
			folders[module] = append(folders[module], dir, filepath.Join(dir, "THIRD_PARTY_LICENSES"))
		}
	}
	text := bytes.NewBufferString("Hearsay contains the following works.\n\n" + dataCredit + "\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		slices.Sort(folders[module])
		licences, err := readLicences(slices.Compact(folders[module]))
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", module, err)
		}
		fmt.Fprintf(text, "\n%s\n%s\n%[1]s\n\n%[3]s", strings.Repeat("=", 80), module, licences)
	}
	return text.Bytes(), nil
}

func readLicences(folders []string) ([]byte, error) {
	var texts [][]byte
	for _, dir := range folders {
		entries, _ := os.ReadDir(dir) // a folder that does not exist has no licences
		for _, entry := range entries {
			name := entry.Name()
			if entry.IsDir() || filepath.Ext(name) == ".go" || !licenceName.MatchString(name) && !strings.HasSuffix(name, "-LICENSE") {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		return nil, os.ErrNotExist
	}
	return bytes.Join(texts, []byte("\n")), nil
}
