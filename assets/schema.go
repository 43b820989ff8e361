package assets

import _ "embed" // for go:embed

// Schema is the JSON Schema of a scenario. It stands apart from [Files], so that a program can
// carry it alone.
//
//go:embed scenario.schema.json
var Schema string
