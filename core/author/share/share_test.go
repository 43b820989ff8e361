package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"hearsay/core/base/field"
	"hearsay/core/base/random"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

func Example() {
	fragment, _ := Encode(Link{Step: 12, Scenario: []byte(`{"title": "Ряд"}`)})
	link, _ := Decode("https://example.org/hearsay/#" + fragment + ").")
	fmt.Println(link.Step, string(link.Scenario))
	// Output: 12 {"title": "Ряд"}
}

// TestFrozenLink holds every release to a link made by the first. Never rewrite its files.
func TestFrozenLinks(t *testing.T) {
	requireFrozen(t, "frozen", `{"chosen":2,"panels":["estimates","error"],"compare":["alone"],"anatomy":false}`)
	requireFrozen(t, "learner", `{"chosen":1,"panels":null,"compare":["clipped"],"anatomy":false,"forecast":["error"],"zoom":null,"fiedler":true}`)
}

func requireFrozen(t *testing.T, name, view string) {
	fragment, err1 := os.ReadFile("testdata/" + name + ".link")
	expected, err2 := os.ReadFile("testdata/" + name + ".expected.json")
	var want struct {
		Step      int
		Estimates [][]float64
	}
	link, err3 := Decode(string(fragment))
	s, err4 := scenario.Read(link.Scenario)
	if err := errors.Join(err1, err2, err3, err4, json.Unmarshal(expected, &want)); err != nil {
		t.Fatal(err)
	}
	if link.Step != want.Step || string(link.View) != view {
		t.Errorf("got step %d and the view %s", link.Step, link.View)
	}
	run := learn.New(s, learn.Options{})
	if err := run.AdvanceTo(link.Step); err != nil {
		t.Fatal(err)
	}
	estimates := run.Result().Estimates
	for node, estimate := range want.Estimates {
		for i, value := range estimate {
			if got := estimates[node][i]; !(math.Abs(got-value) <= 1e-6) {
				t.Fatalf("node %d, point %d: got %v, want %v", node, i, got, value)
			}
		}
	}
}

// pack is Encode with no limit on its length.
func pack(content []byte) string {
	var packed bytes.Buffer
	stream := zlib.NewWriter(&packed)
	_, _ = stream.Write(content)
	_ = stream.Close()
	return "run=1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestRefusals(t *testing.T) {
	good := pack([]byte("{}\n{}"))
	cases := map[string]string{
		"#top":                               "no scenario",
		"run=2." + good[6:]:                  `version "2"`,
		good[:9] + "%" + good[10:]:           "damaged",
		pack([]byte(`{"step": -1}`)):         "damaged",
		pack([]byte("not a head\n{}")):       "damaged",
		pack(make([]byte, 2*field.MaxBytes)): "limit of 32 MB",
	}
	for cut := len(prefix); cut < len(good); cut++ {
		cases[good[:cut]] = "cut off"
	}
	for fragment, want := range cases {
		if _, err := Decode(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", fragment, err, want)
		}
	}
}

func TestJustUnderTheLimitOpens(t *testing.T) {
	if link, err := Decode(pack(append([]byte("{}\n"), make([]byte, field.MaxBytes)...))); err != nil || len(link.Scenario) != field.MaxBytes {
		t.Errorf("got %d bytes and %v", len(link.Scenario), err)
	}
}

func TestTooLargeForALinkOrACode(t *testing.T) {
	stream := random.NewKey(1, "test").At(0)
	noise := make([]byte, MaxLength)
	for i := range noise {
		noise[i] = byte(stream.Uint64())
	}
	if _, err := Encode(Link{Scenario: noise}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	fragment, err := Encode(Link{Scenario: noise[:MaxLength*7/10]})
	if err != nil || len(fragment) > MaxLength || QR(fragment) != nil {
		t.Errorf("got %d characters and %v; want a link with no code", len(fragment), err)
	}
	// The smallest code has 21 modules inside a border of 4, and starts with the top of a finder.
	if code := QR("hearsay"); code.Size != 29 || !strings.HasPrefix(code.Path, "M4 4H11v1H4z") {
		t.Errorf("got %v", code)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(pack([]byte("{}\n{}"))))
	f.Add([]byte(`{"step": 3, "view": {"chosen": 1}}` + "\n{}"))
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, fragment := range []string{string(content), pack(content)} {
			link, err := Decode(fragment)
			if err != nil {
				continue
			}
			if fragment, err = Encode(link); errors.Is(err, ErrTooLarge) {
				continue
			}
			if again, err := Decode(fragment); err != nil || again.Step != link.Step || !bytes.Equal(again.Scenario, link.Scenario) {
				t.Errorf("%v came back as %v, %v", link, again, err)
			}
		}
	})
}
