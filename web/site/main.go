// Command site builds the static site into dist/site, and with -packages everything else that is
// released. Run it from the repository's root, through `make site` or `make dist`, which choose the
// Go toolchain.
package main

import (
	"flag"
	"log"
	"os"
)

const (
	distDir = "dist"
	siteDir = distDir + "/site"
)

func main() {
	log.SetFlags(0)
	packages := flag.Bool("packages", false, "also write the archive, the single file, the npm tarball and the command")
	flag.Parse()
	if err := build(*packages); err != nil {
		log.Fatal("site: ", err)
	}
}

func build(packages bool) error {
	parts, err := compile()
	if err != nil {
		return err
	}
	s, err := assemble(parts)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(siteDir); err != nil {
		return err
	}
	if err := s.files.Write(siteDir); err != nil {
		return err
	}
	log.Printf("wrote %s (engine %d kB, stage %d kB)", siteDir, s.manifest.Engine.Packed/1000, s.manifest.Stage.Packed/1000)
	if !packages {
		return nil
	}
	return writePackages(distDir, s, parts)
}
