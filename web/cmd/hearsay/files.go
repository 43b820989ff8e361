package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"hearsay/core/author/graphfile"
	"hearsay/core/base/field"
	"hearsay/core/model/scenario"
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

// readScenarioFile is the text of a scenario, or of a graph file as node-link JSON.
func readScenarioFile(c call, path string) ([]byte, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	file, notes, err := graphfile.Convert(path, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range notes {
		say(c.stderr, "hearsay: %s", note)
	}
	return file, nil
}

func parseScenario(c call, path string, file []byte) (*scenario.Scenario, error) {
	s, err := scenario.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	printWarnings(c, s)
	return s, nil
}

func printWarnings(c call, s *scenario.Scenario) {
	for _, warning := range s.WarningTexts() {
		say(c.stderr, "hearsay: warning: %s", warning)
	}
}

// writeOutput writes content to a file, or to standard output for "" and "-".
func writeOutput(c call, path string, content []byte) error {
	if path != "" && path != "-" {
		return os.WriteFile(path, content, 0o644)
	}
	_, err := c.stdout.Write(content)
	return err
}

// printJSON writes a value on one line of standard output.
func printJSON(c call, value any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
