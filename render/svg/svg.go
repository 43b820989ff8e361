// Package svg paints a scene as a standalone SVG document.
//
// The document uses attributes only, so it also shows inside a page whose Content-Security-Policy
// forbids inline styles. Labels stay text.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math"
	"strconv"
	"strings"

	"hearsay/render/shape"
)

// fonts share the metrics by which package scene measures text.
const fonts = "Helvetica, Arial, 'Liberation Sans', sans-serif"

// Paint returns the scene as SVG.
func Paint(s *shape.Scene) string {
	var d document
	width, height := number(s.Width), number(s.Height)
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%s" height="%s" viewBox="0 0 %[1]s %[2]s" role="img" fill="none" stroke-linejoin="round" font-family="%s">`+"\n", width, height, fonts)
	d.printf("<title>%s</title>\n", escape(s.Title))
	d.printf(`<rect width="%s" height="%s"%s/>`+"\n", width, height, paint("fill", s.Background))
	for i := range s.Shapes {
		d.shape(&s.Shapes[i])
	}
	for _, l := range s.Labels {
		d.label(l)
	}
	d.WriteString("</svg>\n")
	return d.String()
}

type document struct{ strings.Builder }

func (d *document) printf(format string, args ...any) { fmt.Fprintf(&d.Builder, format, args...) }

func (d *document) shape(s *shape.Shape) {
	switch s.Kind {
	case shape.Line:
		d.printf(`<path d="%s"%s/>`+"\n", path(s.Points, len(s.Points)), stroke(s))
	case shape.Segments:
		d.printf(`<path d="%s"%s/>`+"\n", path(s.Points, 2), stroke(s))
	case shape.Discs:
		d.circles(s, paint("fill", s.Color))
	case shape.Rings:
		d.circles(s, stroke(s))
	case shape.Rects:
		for i := 0; i+1 < len(s.Points); i += 2 {
			d.printf(`<rect%s rx="%s"%s/>`+"\n", extent(s.Points[i], s.Points[i+1]), number(s.Radius), paint("fill", s.Color))
		}
	case shape.Band:
		n := len(s.Points) / 2
		outline := make([]shape.Point, 2*n)
		for i := range n {
			outline[i], outline[2*n-1-i] = s.Points[2*i], s.Points[2*i+1]
		}
		d.printf(`<path d="%sz"%s/>`+"\n", path(outline, 2*n), paint("fill", s.Color))
	case shape.Image:
		d.image(s)
	}
}

// image crops half a pixel from each side, since the corners are the centres of the outermost pixels.
func (d *document) image(s *shape.Shape) {
	across, down := max(0.01, float64(s.Columns-1)), max(0.01, float64(s.Rows()-1))
	d.printf(`<svg%s viewBox="0.5 0.5 %g %g" preserveAspectRatio="none">`, extent(s.Points[0], s.Points[1]), across, down)
	d.printf(`<image width="%d" height="%d" xlink:href="data:image/png;base64,%s"/></svg>`+"\n", s.Columns, s.Rows(), pixels(s))
}

func (d *document) circles(s *shape.Shape, attributes string) {
	d.printf("<g%s>", attributes)
	for _, p := range s.Points {
		d.printf(`<circle cx="%s" cy="%s" r="%s"/>`, number(p.X), number(p.Y), number(s.Radius))
	}
	d.WriteString("</g>\n")
}

func (d *document) label(l shape.Label) {
	x, y := number(l.At.X), number(l.At.Y)
	d.printf(`<text x="%s" y="%s" font-size="%s"%s`, x, y, number(l.Size), paint("fill", l.Color))
	d.WriteString([...]string{shape.Middle: ` text-anchor="middle"`, shape.End: ` text-anchor="end"`}[l.Anchor])
	if l.Style&shape.Bold != 0 {
		d.WriteString(` font-weight="bold"`)
	}
	if l.Style&shape.Italic != 0 {
		d.WriteString(` font-style="italic"`)
	}
	if l.Style&shape.Upright != 0 {
		d.printf(` transform="rotate(-90 %s %s)"`, x, y)
	}
	d.WriteString(">" + escape(l.Text))
	if l.Exponent != "" {
		d.printf(`<tspan dy="%s" font-size="%s">%s</tspan>`, number(-0.4*l.Size), number(0.75*l.Size), escape(l.Exponent))
	}
	d.WriteString("</text>\n")
}

// path lifts the pen before every run of points. Moves are relative, which halves their length,
// and between rounded places, so that no error builds up.
func path(points []shape.Point, run int) []byte {
	var b []byte
	var x, y float64
	for i, p := range points {
		if i%run == 0 {
			b = append(b, 'm')
		} else {
			b = append(b, ' ')
		}
		toX, toY := tenths(p.X), tenths(p.Y)
		b = append(strconv.AppendFloat(b, (toX-x)/10, 'f', -1, 64), ' ')
		b = strconv.AppendFloat(b, (toY-y)/10, 'f', -1, 64)
		x, y = toX, toY
	}
	return b
}

func tenths(v float32) float64 { return math.Round(10 * float64(v)) }

func number(v float32) string { return strconv.FormatFloat(tenths(v)/10, 'f', -1, 64) }

func extent(from, to shape.Point) string {
	return fmt.Sprintf(` x="%s" y="%s" width="%s" height="%s"`, number(from.X), number(from.Y), number(to.X-from.X), number(to.Y-from.Y))
}

func stroke(s *shape.Shape) string {
	attributes := fmt.Sprintf(`%s stroke-width="%s"`, paint("stroke", s.Color), number(s.Width))
	if s.Dash > 0 {
		attributes += fmt.Sprintf(` stroke-dasharray="%s %s"`, number(s.Dash), number(s.Gap))
	}
	return attributes
}

// paint keeps opacity apart from the colour, since drawing programs do not read #rrggbbaa.
func paint(attribute string, c shape.Color) string {
	text := fmt.Sprintf(` %s="#%06x"`, attribute, uint32(c>>8))
	if _, _, _, alpha := c.Channels(); alpha < 255 {
		text += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(alpha)/255)
	}
	return text
}

func pixels(s *shape.Shape) string {
	picture := image.RGBA{Pix: s.Pixels, Stride: 4 * s.Columns, Rect: image.Rect(0, 0, s.Columns, s.Rows())}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, &picture) // fails only for an empty image, which then stays empty
	return base64.StdEncoding.EncodeToString(file.Bytes())
}

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// escape also blanks the characters that XML forbids even when escaped.
func escape(text string) string {
	return entities.Replace(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}
