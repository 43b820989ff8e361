package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"hearsay/core/author/graphfile"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// readFile reads a file, or standard input for "-". It stops one byte past the limit of a file's
// size, which is enough for the file's reader to refuse it.
func readFile(path string) ([]byte, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // it was only read
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; expected a file", path)
	}
	return io.ReadAll(io.LimitReader(file, field.MaxBytes+1))
}

// checkFile refuses a file, by its name, for any error.
func checkFile(name string, err error) {
	if err != nil {
		refusal.Raise(fmt.Errorf("%s: %w", name, err))
	}
}

// readScenarioFile is the text of a scenario, or of a graph file as node-link JSON.
func readScenarioFile(c call, path string) []byte {
	file, notes, err := graphfile.Convert(path, refusal.Must(readFile(path)))
	checkFile(path, err)
	for _, note := range notes {
		c.note("%s", note)
	}
	return file
}

// writeOutput writes content to a file, or to standard output for "" and "-".
func writeOutput(c call, path string, content []byte) {
	if path == "" || path == "-" {
		refusal.Must(c.stdout.Write(content))
	} else {
		refusal.Check(os.WriteFile(path, content, 0o644))
	}
}

// printJSON writes a value on one line of standard output.
func printJSON(c call, value any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
