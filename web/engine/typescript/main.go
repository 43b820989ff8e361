// Typescript writes the types of the engine's commands to web/src/generated: one module for each Go
// package whose types cross to the page, and commands.ts, which lists the commands by name.
package main

import (
	"log"
	"os"
	"path/filepath"

	"hearsay/web/engine"
)

const folder = "web/src/generated"

func main() {
	if err := write("../.."); err != nil { // go generate runs in web/engine
		log.Fatal(err)
	}
}

func write(root string) error {
	files := declare(root, engine.Signatures())
	target := filepath.Join(root, folder)
	if err := os.RemoveAll(target); err != nil {
		return err
	}
	return os.CopyFS(target, files)
}
