package table

import (
	"bytes"
	"encoding/json"
	"fmt"

	"hearsay/core/base/wording"
)

// writer lays a scenario out for people to read, with a few samples to a line.
type writer struct{ bytes.Buffer }

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.Buffer, format, args...) }

func (w *writer) item(index int, space string) {
	if index > 0 {
		w.WriteByte(',')
	}
	w.WriteString(space)
}

func (w *writer) streams(streams [][]sample, axes int) {
	w.WriteByte('[')
	for i, stream := range streams {
		w.item(i, "\n      ")
		w.samples(stream, axes, "\n        ")
	}
	w.WriteString("\n    ]")
}

func (w *writer) samples(samples []sample, axes int, newLine string) {
	const perLine = 5
	w.WriteByte('[')
	for i, s := range samples {
		if i%perLine == 0 {
			w.item(i, newLine)
		} else {
			w.item(i, " ")
		}
		if !isKnown(s[valueAt]) {
			w.WriteString("null")
			continue
		}
		w.WriteByte('[')
		for _, x := range s[:axes] {
			w.WriteString(wording.Exact(x) + ", ")
		}
		w.WriteString(wording.Exact(s[valueAt]) + "]")
	}
	w.WriteString(newLine[:len(newLine)-2] + "]")
}

func kernelSection(width float64) string {
	return `{"type": "gaussian", "width": ` + wording.Exact(width) + "}"
}

// text is a value in JSON.
func text(value any) string {
	encoded, _ := json.Marshal(value) // strings and finite numbers always encode
	return string(encoded)
}
