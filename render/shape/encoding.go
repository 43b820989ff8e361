package shape

import (
	"encoding/binary"
	"errors"
	"math"
)

// Encode appends the scene to dst for its trip from the engine to the stage. Every number takes
// four bytes, little-endian, and every list or text follows its length. The labels come first, so
// that web/src/stage/labels.ts can read them and stop.
func (s *Scene) Encode(dst []byte) []byte {
	w := writer(dst)
	w.floats(s.Width, s.Height)
	w.word(uint32(s.Background))
	w.bytes([]byte(s.Title))
	w.word(uint32(len(s.Labels)))
	for _, l := range s.Labels {
		w.floats(l.At.X, l.At.Y, l.Size)
		w.word(uint32(l.Color))
		w.word(uint32(l.Anchor))
		w.word(uint32(l.Style))
		w.bytes([]byte(l.Text))
		w.bytes([]byte(l.Exponent))
	}
	w.word(uint32(len(s.Shapes)))
	for _, sh := range s.Shapes {
		w.word(uint32(sh.Kind))
		w.word(uint32(sh.Color))
		w.floats(sh.Width, sh.Radius, sh.Dash, sh.Gap)
		w.word(uint32(len(sh.Points)))
		for _, p := range sh.Points {
			w.floats(p.X, p.Y)
		}
		w.word(uint32(sh.Columns))
		w.bytes(sh.Pixels)
	}
	return w
}

// ErrCutOff reports an encoded scene that ends early.
var ErrCutOff = errors.New("shape: the encoded scene is cut off")

// Decode replaces s with what Encode wrote. It reuses the memory of s, and pixels stay in data.
func (s *Scene) Decode(data []byte) error {
	r := reader{rest: data}
	s.Width, s.Height, s.Background = r.float(), r.float(), Color(r.word())
	s.Title = string(r.bytes())
	s.Labels = resize(s.Labels, r.length(32))
	for i := range s.Labels {
		s.Labels[i] = Label{
			At: Point{r.float(), r.float()}, Size: r.float(), Color: Color(r.word()),
			Anchor: Anchor(r.word()), Style: Style(r.word()),
			Text: string(r.bytes()), Exponent: string(r.bytes()),
		}
	}
	s.Shapes = resize(s.Shapes, r.length(36))
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		sh.Kind, sh.Color = Kind(r.word()), Color(r.word())
		sh.Width, sh.Radius, sh.Dash, sh.Gap = r.float(), r.float(), r.float(), r.float()
		sh.Points = resize(sh.Points, r.length(8))
		for j := range sh.Points {
			sh.Points[j] = Point{r.float(), r.float()}
		}
		sh.Columns, sh.Pixels = int(r.word()), r.bytes()
	}
	return r.err
}

func resize[T any](list []T, n int) []T {
	if n > cap(list) {
		return append(list[:cap(list)], make([]T, n-cap(list))...)
	}
	return list[:n]
}

type writer []byte

func (w *writer) word(v uint32) { *w = binary.LittleEndian.AppendUint32(*w, v) }

func (w *writer) floats(values ...float32) {
	for _, v := range values {
		w.word(math.Float32bits(v))
	}
}

func (w *writer) bytes(b []byte) {
	w.word(uint32(len(b)))
	*w = append(*w, b...)
}

// reader gives zeros after an error, so Decode checks once.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) word() uint32 {
	if len(r.rest) < 4 {
		r.err = ErrCutOff
		return 0
	}
	v := binary.LittleEndian.Uint32(r.rest)
	r.rest = r.rest[4:]
	return v
}

func (r *reader) float() float32 { return math.Float32frombits(r.word()) }

// length reads the length of a list whose entries take at least size bytes.
func (r *reader) length(size int) int {
	n := int(r.word())
	if n < 0 || n > len(r.rest)/size {
		r.rest, r.err = nil, ErrCutOff
		return 0
	}
	return n
}

func (r *reader) bytes() []byte {
	n := r.length(1)
	if n == 0 {
		return nil
	}
	b := r.rest[:n]
	r.rest = r.rest[n:]
	return b
}
