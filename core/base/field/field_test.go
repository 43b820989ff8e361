package field

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type sample struct {
	Title, Kind string
	Steps       int
	List        []float64
}

func readSample(text string) (sample, error) {
	return Read([]byte(text), func(root Value) sample {
		top := root.Object("title", "kind", "steps", "list")
		return sample{
			top.Get("title").Or(`""`).Text(), top.Get("kind").Or(`"ring"`).Choice("ring", "small-world"),
			top.Get("steps").Or("1").Int(0, 1e6), top.Get("list").Or("[]").AppendNumbers(nil),
		}
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "{\n \"title\": \"网络 // π\",\n \"kind\": \"small-world\",\n \"steps\": 100000,\n \"list\": [1, 2]\n}"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	want := sample{"网络 // π", "small-world", 100_000, []float64{1, 2}}
	for name, text := range map[string]string{
		"clean":           clean,
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"comments":        "// é\n" + strings.Replace(clean, "[1,", "[1, /* \"two\" */", 1) + " // end",
		"trailing commas": strings.Replace(clean, "2]", "2,],", 1),
		"exponent":        strings.Replace(clean, "100000", "1e5", 1),
		"point":           strings.Replace(clean, "100000", "100000.0", 1),
		"letter case":     strings.Replace(clean, "small-world", "Small-World", 1),
		"typeset minus":   strings.Replace(clean, "100000", "1000000e−1", 1),
		"no-break space":  strings.ReplaceAll(clean, ": ", ":\u00a0"),
	} {
		if got, err := readSample(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "the file is empty",
		" // only this\n":                      "the file is empty",
		"\x89PNG\r\n\x1a\n":                    "a picture",
		"{\"title\": \"caf\xe9\"}":             "saving as UTF-8",
		"\ufeff{\"title\": \"caf\xe9\"}":       "saving as UTF-8",
		`/* " */ ` + strings.Repeat("[", 1e6):  "column 73: nesting is deeper",
		"{\x00}\x00":                           "saving as UTF-8",
		"<html>":                               "the file is not JSON",
		"{\n \"title\": “x”}":                  "line 2, column 11: found the curly quote “",
		"{'steps': 1}":                         "column 2: found a single quote",
		`{"steps": 0,5}`:                       "column 12: found a decimal comma",
		`{"list": [NaN]}`:                      "column 11: found NaN",
		`{"list": [-Infinity]}`:                "column 11: found -Infinity",
		`{"list": None}`:                       "found Python's None",
		`{steps: 1}`:                           "column 2: found steps, expected a plain number or text in double quotes",
		`{"steps": .5}`:                        "column 11: found .5",
		"{\"steps\": 1\n \"list\": []}":        "line 2, column 2: a comma, colon or quote is missing",
		`{"list": [1, 2`:                       "column 15: the file ends early",
		`{"title": "a\q"}`:                     `unknown escape \q`,
		`{"steps": 1, "steps": 2}`:             `column 14: the key "steps" is repeated`,
		`{"title": "π", "step": 2}`:            `column 16: unknown key "step"; did you mean "steps"?`,
		`{"title": /* π */ 5}`:                 `column 19, title: found 5, expected text`,
		`{"kind": "smallworld"}`:               `did you mean "small-world"?`,
		`{"kind": "torus"}`:                    `found "torus"; expected "ring" or "small-world"`,
		"\n {\"list\": [1,\n  true]}":          "line 3, column 3, list[1]: found true, expected a number",
		`{"list": [1e999]}`:                    "limit of ±1e+100",
		`{"steps": null}`:                      "found null",
		strings.Repeat("[", 1e6):               "column 65: nesting is deeper than the limit of 64",
		strings.Repeat(" ", MaxBytes-1) + "{}": "limit of 32 MB",
	} {
		if _, err := readSample(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestLargeValuesReadLikeSmallOnes(t *testing.T) {
	for _, count := range []int{0, 1, 32, 33, 50} {
		for _, padding := range []string{"", strings.Repeat(" ", large)} {
			entry := `{"a": [1, "],\"[\\"]},`
			text := ` {"list": [` + padding + strings.Repeat(entry, count) + `], "last": [` + padding + `[0], [1, true]]}`
			_, err := Read([]byte(text), func(root Value) []float64 {
				for range 2 {
					list, seen := root.Pick("list").Get("list"), 0
					for i, item := range list.Items() {
						if seen++; i != seen-1 || item.Pick("a").Get("a").Len() != 2 {
							t.Errorf("entry %d of %d is %s", i, count, item.Raw())
						}
					}
					if list.Len() != count || seen != count {
						t.Errorf("%d entries: Len is %d, and Items gives %d", count, list.Len(), seen)
					}
				}
				for _, row := range root.Pick("last").Get("last").Items() {
					row.AppendNumbers(nil)
				}
				return nil
			})
			if err == nil || !strings.Contains(err.Error(), "last[1][1]: found true") {
				t.Errorf("%d entries: %v", count, err)
			}
		}
	}
}
