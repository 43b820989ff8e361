// Command writeschema writes the JSON Schema of a scenario to the file that it is given.
package main

import (
	"log"
	"os"

	"hearsay/core/model/scenario"
)

func main() {
	if err := os.WriteFile(os.Args[1], scenario.SchemaFile(), 0o644); err != nil {
		log.Fatal(err)
	}
}
