// Package assets holds the scenarios, lessons and JSON Schema that ship with Hearsay.
package assets

import "embed"

// Files has scenarios/NAME.json and lessons/NAME.json, and course.json, which orders the lessons.
//
//go:embed scenarios lessons course.json
var Files embed.FS

// Scenarios has scenarios/NAME.json alone, for a program that does not carry the lessons.
//
//go:embed scenarios
var Scenarios embed.FS
