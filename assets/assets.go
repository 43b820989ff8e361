// Package assets holds the scenarios, lessons and JSON Schema that ship with Hearsay.
package assets

import "embed"

// Files has scenarios/NAME.json and lessons/NAME.json.
//
//go:embed scenarios lessons
var Files embed.FS

// Scenarios has scenarios/NAME.json alone, for a program that does not carry the lessons.
//
//go:embed scenarios
var Scenarios embed.FS
