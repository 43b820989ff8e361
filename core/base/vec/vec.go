// Package vec holds the few vector primitives in which a run spends its time.
//
// Each has a plain form. The engine, built with GOEXPERIMENT=simd, uses 128-bit WebAssembly
// vectors, and amd64 uses AVX2. Every slice must be at least as long as the first.
package vec

//go:generate go run ./unroll

// Lanes is the multiple of length at which no primitive needs a scalar tail.
const Lanes = 4

// Padded rounds n up to a multiple of Lanes.
func Padded(n int) int { return (n + Lanes - 1) / Lanes * Lanes }
