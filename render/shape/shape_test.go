package shape

import (
	"bytes"
	"errors"
	"reflect"
	"testing"
)

var sample = Scene{
	Width: 640, Height: 480.5, Background: 0x14171cff, Title: "f₀, step 3",
	Labels: []Label{{At: Point{1, 2}, Text: "10", Exponent: "−3", Size: 12.5, Color: 0x11223344, Anchor: End, Style: Bold | Upright}},
	Shapes: []Shape{
		{Kind: Line, Color: 0xff0000ff, Width: 2, Dash: 7, Gap: 5, Points: []Point{{0, 0}, {3, 4}, {-5, 6}}},
		{Kind: Image, Points: []Point{{0, 0}, {8, 8}}, Columns: 1, Pixels: []byte{1, 2, 3, 255, 4, 5, 6, 255}},
	},
}

func TestDecodeReplacesAnEarlierScene(t *testing.T) {
	earlier := Scene{Labels: make([]Label, 5), Shapes: []Shape{sample.Shapes[1], sample.Shapes[0], {Kind: Discs, Radius: 3}}}
	var got Scene
	for _, s := range []*Scene{&earlier, &sample} {
		if err := got.Decode(s.Encode(nil)); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v, want %+v", got, sample)
	}
}

func TestDecodeRefusesEveryPrefix(t *testing.T) {
	data := sample.Encode(nil)
	for n := range len(data) {
		if err := new(Scene).Decode(data[:n]); !errors.Is(err, ErrCutOff) {
			t.Fatalf("the first %d of %d bytes gave %v", n, len(data), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample.Encode(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second Scene
		if first.Decode(data) != nil {
			return
		}
		encoded := first.Encode(nil)
		if err := second.Decode(encoded); err != nil || !bytes.Equal(second.Encode(nil), encoded) {
			t.Errorf("a second trip changed the scene: %v", err)
		}
	})
}

func TestColor(t *testing.T) {
	if got := Color(0x102030ff).Fade(0.5); got != 0x10203080 {
		t.Errorf("Fade gave %08x", got)
	}
	if got := Color(0x00ff40ff).Mix(0xff0080ff, 0.25); got != 0x40bf50ff {
		t.Errorf("Mix gave %08x", got)
	}
}
