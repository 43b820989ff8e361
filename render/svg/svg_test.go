package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"hearsay/render/shape"
)

type parsed struct {
	Title string   `xml:"title"`
	Texts []string `xml:"text"`
	Paths []struct {
		D       string `xml:"d,attr"`
		Opacity string `xml:"stroke-opacity,attr"`
	} `xml:"path"`
	Image struct {
		Href string `xml:"href,attr"`
	} `xml:"svg>image"`
}

func parse(t *testing.T, s *shape.Scene) (p parsed) {
	t.Helper()
	if err := xml.Unmarshal([]byte(Paint(s)), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		`<b>"A" & B</b> ]]>`: `<b>"A" & B</b> ]]>`,
		"節点 %d &amp;":        "節点 %d &amp;",
		"bell\a\x00\xff":     "bell  \ufffd",
	} {
		p := parse(t, &shape.Scene{Title: text, Labels: []shape.Label{{Text: text}}})
		if p.Title != want || len(p.Texts) != 1 || p.Texts[0] != want {
			t.Errorf("%q came back as %q and %q", text, p.Title, p.Texts)
		}
	}
}

func TestPaths(t *testing.T) {
	corners := []shape.Point{{X: 1.04, Y: 2}, {X: 1.08, Y: 5}, {X: 4, Y: 2}, {X: 4, Y: 6.5}}
	for kind, want := range map[shape.Kind]string{
		shape.Line:     "m1 2 0.1 3 2.9 -3 0 4.5",
		shape.Segments: "m1 2 0.1 3m2.9 -3 0 4.5",
		shape.Band:     "m1 2 3 0 0 4.5 -2.9 -1.5z",
	} {
		path := parse(t, &shape.Scene{Shapes: []shape.Shape{{Kind: kind, Color: 0x80, Points: corners}}}).Paths[0]
		if path.D != want || (kind != shape.Band && path.Opacity != "0.50") {
			t.Errorf("kind %d gave %+v, want %q", kind, path, want)
		}
	}
}

func TestImagesKeepTheirPixels(t *testing.T) {
	image := shape.Shape{Kind: shape.Image, Points: make([]shape.Point, 2), Columns: 1, Pixels: []byte{1, 2, 3, 255, 4, 5, 6, 255}}
	href := parse(t, &shape.Scene{Shapes: []shape.Shape{image}}).Image.Href
	file, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(href, "data:image/png;base64,"))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got := picture.At(0, 1); got != (color.RGBA{R: 4, G: 5, B: 6, A: 255}) {
		t.Errorf("the lower pixel is %v", got)
	}
}
