//go:build js

// Package screen paints the shapes of a scene with Ebiten. Labels are left to the page.
package screen

import (
	_ "embed"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearsay/render/mesh"
	"hearsay/render/shape"
)

//go:embed feather.kage
var featherSource []byte

// Painter keeps its buffers and textures from one scene to the next.
type Painter struct {
	feather  *ebiten.Shader
	mesh     mesh.Mesh
	vertices []ebiten.Vertex
	textures []*ebiten.Image // one for each image of the scene, in order
}

// NewPainter compiles the shader.
func NewPainter() (*Painter, error) {
	feather, err := ebiten.NewShader(featherSource)
	return &Painter{feather: feather}, err
}

// Paint draws s over dst at scale device pixels to the CSS pixel. All shapes between two images go
// in one batch. The background is not painted: the page shows it through the canvas for free.
func (p *Painter) Paint(dst ebiten.FinalScreen, s *shape.Scene, scale float64) {
	p.mesh.Scale = float32(scale)
	images := 0
	for i := range s.Shapes {
		if sh := &s.Shapes[i]; sh.Kind == shape.Image {
			p.flush(dst)
			drawImage(dst, p.texture(images, sh), sh.Points[0], sh.Points[1], scale)
			images++
		} else {
			p.mesh.Add(sh)
		}
	}
	p.flush(dst)
}

func (p *Painter) flush(dst ebiten.FinalScreen) {
	if len(p.mesh.Indices) == 0 {
		return
	}
	p.vertices = p.vertices[:0]
	for i := range p.mesh.Vertices {
		v := &p.mesh.Vertices[i]
		r, g, b, a := v.Color.Channels()
		opacity := float32(a) / 255
		premultiply := opacity / 255
		p.vertices = append(p.vertices, ebiten.Vertex{
			DstX: v.X, DstY: v.Y,
			ColorR: float32(r) * premultiply, ColorG: float32(g) * premultiply, ColorB: float32(b) * premultiply, ColorA: opacity,
			Custom0: v.OffsetX, Custom1: v.OffsetY, Custom2: v.Outer, Custom3: v.Inner,
		})
	}
	dst.DrawTrianglesShader32(p.vertices, p.mesh.Indices, p.feather, nil)
	p.mesh.Reset()
}

// texture uploads the pixels of the scene's n-th image.
func (p *Painter) texture(n int, s *shape.Shape) *ebiten.Image {
	size := image.Pt(s.Columns, s.Rows())
	if n == len(p.textures) {
		p.textures = append(p.textures, ebiten.NewImage(size.X, size.Y))
	} else if p.textures[n].Bounds().Size() != size {
		p.textures[n].Deallocate()
		p.textures[n] = ebiten.NewImage(size.X, size.Y)
	}
	p.textures[n].WritePixels(s.Pixels)
	return p.textures[n]
}

// drawImage samples between the centres of the outermost pixels, which is where the values of a
// grid lie, and which keeps the transparent surroundings of the texture out of its edge.
func drawImage(dst ebiten.FinalScreen, texture *ebiten.Image, from, to shape.Point, scale float64) {
	size := texture.Bounds().Size()
	corners := make([]ebiten.Vertex, 4)
	for i := range corners {
		corners[i] = ebiten.Vertex{
			DstX: [2]float32{from.X, to.X}[i%2] * float32(scale), SrcX: [2]float32{0.5, float32(size.X) - 0.5}[i%2],
			DstY: [2]float32{from.Y, to.Y}[i/2] * float32(scale), SrcY: [2]float32{0.5, float32(size.Y) - 0.5}[i/2],
			ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
	}
	options := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	dst.DrawTriangles32(corners, []uint32{0, 1, 2, 1, 3, 2}, texture, &options)
}
