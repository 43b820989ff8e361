//go:build js && wasm

// Empty is an Ebiten game that draws nothing: the yardstick for the frame rate in drawing.mjs.
package main

import "github.com/hajimehoshi/ebiten/v2"

type game struct{}

func (game) Update() error                       { return nil }
func (game) Draw(*ebiten.Image)                  {}
func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(game{}); err != nil {
		panic(err)
	}
}
