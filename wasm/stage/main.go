//go:build js && wasm

// Stage paints scenes on the canvas of an iframe. web/src/stage/frame.ts starts it, and defines
// the two functions that it calls.
package main

import (
	"image/color"
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"hearsay/render/screen"
	"hearsay/render/shape"
)

// stage draws straight onto the final screen. Ebiten's usual offscreen image would cost a second
// pass over every pixel, so it is kept at one pixel.
type stage struct {
	painter *screen.Painter
	encoded []byte
	scene   shape.Scene
}

func (s *stage) Layout(int, int) (width, height int) { return 1, 1 }

func (s *stage) Update() error {
	next := js.Global().Call("takeScene")
	if !next.Truthy() {
		return nil
	}
	size := next.Length()
	s.encoded = slices.Grow(s.encoded[:0], size)[:size]
	js.CopyBytesToGo(s.encoded, next)
	return s.scene.Decode(s.encoded)
}

// Draw touches the offscreen image, as Ebiten skips the final screen when it has not changed.
func (s *stage) Draw(offscreen *ebiten.Image) { offscreen.Fill(color.Transparent) }

func (s *stage) DrawFinalScreen(final ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	s.painter.Paint(final, &s.scene, js.Global().Get("devicePixelRatio").Float())
	js.Global().Call("scenePainted")
}

func main() {
	painter, err := screen.NewPainter()
	if err != nil {
		panic(err)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	options := ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true}
	if err := ebiten.RunGameWithOptions(&stage{painter: painter}, &options); err != nil {
		panic(err)
	}
}
