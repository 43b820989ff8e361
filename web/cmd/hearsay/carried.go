//go:build site

package main

import (
	"embed"
	"flag"
	"io/fs"

	"hearsay/core/base/refusal"
	"hearsay/web/site/release"
)

// embedded is written by `make dist`.
//
//go:embed embedded
var embedded embed.FS

func init() {
	carried, _ = fs.Sub(embedded, "embedded") // the name is valid
	commands["notices"] = command{
		summary: "Print the licences of the works that this program contains.",
		define:  func(*flag.FlagSet) action { return printNotices },
	}
}

func printNotices(c call) { writeOutput(c, "", refusal.Must(fs.ReadFile(carried, release.Notices))) }
