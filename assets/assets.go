// Package assets holds the scenarios, lessons and JSON Schema that ship with Hearsay.
package assets

import "embed"

// Files has scenarios/NAME.json, lessons/NAME.json and scenario.schema.json.
//
//go:embed *
var Files embed.FS
