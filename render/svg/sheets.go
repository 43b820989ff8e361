package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"hearsay/render/shape"
)

// sheets holds the images of an animation. Those of one width stand one under the other in one PNG,
// where they share a header and a palette.
type sheets struct {
	all   []*sheet
	crops map[string]string // by an image's width and pixels
}

type sheet struct {
	columns, rows int
	pixels        []byte
}

// mostRows is the largest texture that every graphics card takes.
const mostRows = 4096

// add stores an image unless it is known, and returns the mark that shows it. As in a still figure,
// half a pixel is cropped from each side, which also keeps its neighbours on the sheet out of sight.
func (s *sheets) add(picture *shape.Shape) string {
	if s.crops == nil {
		s.crops = map[string]string{}
	}
	columns, rows := picture.Columns, picture.Rows()
	key := fmt.Sprint(columns, " ", string(picture.Pixels))
	if s.crops[key] == "" {
		at := slices.IndexFunc(s.all, func(on *sheet) bool { return on.columns == columns && on.rows+rows <= mostRows })
		if at < 0 {
			at, s.all = len(s.all), append(s.all, &sheet{columns: columns})
		}
		on := s.all[at]
		s.crops[key] = fmt.Sprintf(`viewBox="0.5 %d.5 %g %g" preserveAspectRatio="none"><use href="#s%d"/>`,
			on.rows, max(0.01, float64(columns-1)), max(0.01, float64(rows-1)), at)
		on.rows, on.pixels = on.rows+rows, append(on.pixels, picture.Pixels...)
	}
	return fmt.Sprintf("<svg%s %s</svg>", extent(picture.Points[0], picture.Points[1]), s.crops[key])
}

func (s *sheets) definitions() string {
	var d document
	for i, on := range s.all {
		var file bytes.Buffer
		_ = png.Encode(&file, on.paletted()) // fails only for an empty image, which then stays empty
		d.printf("\n"+`<image id="s%d" width="%d" height="%d" href="data:image/png;base64,%s"/>`,
			i, on.columns, on.rows, base64.StdEncoding.EncodeToString(file.Bytes()))
	}
	return d.String()
}

// paletted gives colours that agree in the first four bits of each channel one entry, their mean.
// Those of a colour scale lie along a curve and need a few dozen; where too many are left, another bit goes.
func (s *sheet) paletted() *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, s.columns, s.rows), nil)
	for kept := byte(0xf0); ; kept <<= 1 {
		entries := map[uint32]int{}
		var sums [][4]int // red, green, blue and count
		for i := range picture.Pix {
			pixel := s.pixels[4*i:]
			cell := binary.BigEndian.Uint32(pixel) & (0x01010100 * uint32(kept))
			entry, known := entries[cell]
			if !known {
				entry, entries[cell], sums = len(sums), len(sums), append(sums, [4]int{})
			}
			for c, value := range [4]byte{pixel[0], pixel[1], pixel[2], 1} {
				sums[entry][c] += int(value)
			}
			picture.Pix[i] = uint8(entry)
		}
		if len(sums) <= 256 {
			for _, sum := range sums {
				picture.Palette = append(picture.Palette, color.RGBA{uint8(sum[0] / sum[3]), uint8(sum[1] / sum[3]), uint8(sum[2] / sum[3]), 0xff})
			}
			return picture
		}
	}
}
