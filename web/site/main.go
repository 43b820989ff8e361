// Command site builds the static site into dist/site. Run it from the repository's root, through
// `make site`, which chooses the Go toolchain.
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist/site", "the folder to replace with the site")
	flag.Parse()
	if err := build(*out); err != nil {
		log.Fatal("site: ", err)
	}
}

func build(out string) error {
	parts, err := compile()
	if err != nil {
		return err
	}
	site, err := assemble(parts)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	log.Printf("%s: %d files; engine %d bytes, stage %d", out, len(site), len(parts.engine.packed), len(parts.stage.packed))
	return site.Write(out)
}
