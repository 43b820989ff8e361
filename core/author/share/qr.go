package share

import (
	"fmt"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// Code is a QR code with its quiet border, as a drawing.
type Code struct {
	Size int    `json:"size"` // in modules, each one unit wide
	Path string `json:"path"` // SVG path data that fills the dark modules
}

// QR is the code of an address, or nil if the address is too long for one.
func QR(address string) *Code {
	const capacity = 2953 // bytes in the largest code
	if len(address) > capacity {
		return nil
	}
	code, err := qrcode.New(address, qrcode.Low) // a screen is not smudged, and fewer modules scan from farther
	if err != nil {
		return nil
	}
	rows := code.Bitmap()
	var path strings.Builder
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dH%dv1H%[1]dz", start, y, x)
			}
		}
	}
	return &Code{len(rows), path.String()}
}
