package study

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/seq"
)

// Setting is a key to sweep, as a person writes it.
type Setting struct {
	// Path is such as noise.sigma. Paths joined by + take each value together.
	Path string `json:"path"`
	// Values is a list such as "0.1, 0.2" or "ring, star", or a range FROM:TO:COUNT, which may end in ":log".
	Values string `json:"values"`
}

// Axis is a setting with its values written out.
type Axis struct {
	Path   string            `json:"path"`
	Title  string            `json:"title"` // in the words of Settings
	Values []json.RawMessage `json:"values"`
	paths  []string
}

// label is a value without quotes.
func label(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // anything but a string leaves the text as it is
	return text
}

var plainly = strings.NewReplacer(`"type":`, "", `":`, " ", `"`, "", "{", "", "}", "", ",", ", ", "true", "yes", "false", "no")

// Words are the i-th value for a figure, without the punctuation of JSON.
func (a Axis) Words(i int) string { return words(a.Values[i]) }

func words(value json.RawMessage) string {
	if value[0] == '"' {
		return label(value)
	}
	return strings.Join(strings.Fields(plainly.Replace(string(value))), " ")
}

// describe is "path = value" for one value of each axis. To a reader, a + in a path would mean a sum.
func describe(axes []Axis, values []json.RawMessage) string {
	var settings []string
	for i, value := range values {
		settings = append(settings, strings.ReplaceAll(axes[i].Path, "+", " = ")+" = "+label(value))
	}
	return strings.Join(settings, " and ")
}

// Numbers are the values, or nil unless all are numbers.
func (a Axis) Numbers() (numbers []float64) {
	for _, value := range a.Values {
		number, err := strconv.ParseFloat(string(value), 64)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// Check says what is wrong with the way that s is written, whatever the scenario.
func (s Setting) Check() error {
	_, err := s.read()
	return err
}

// Paths are the keys that s sets.
func (s Setting) Paths() []string { return seq.Map(strings.Split(s.Path, "+"), strings.TrimSpace) }

func (s Setting) read() (Axis, error) {
	axis := Axis{paths: s.Paths()}
	if slices.Contains(axis.paths, "") {
		return axis, fmt.Errorf("found the setting %q, expected a path such as noise.sigma", s.Path)
	}
	axis.Path = strings.Join(axis.paths, "+")
	var err error
	if axis.Values, err = readValues(strings.ReplaceAll(strings.TrimSpace(s.Values), "−", "-")); err != nil {
		return axis, fmt.Errorf("the values of %s: %w", axis.Path, err)
	}
	return axis, nil
}

func readValues(text string) (values []json.RawMessage, err error) {
	// JSON is tried first, as its strings, lists and objects may hold commas and colons.
	if json.Unmarshal([]byte("["+text+"]"), &values) != nil {
		if strings.Contains(text, ":") {
			return readRange(text)
		}
		if values, err = readWords(text); err != nil {
			return nil, err
		}
	}
	if len(values) == 0 || len(values) > MaxValues {
		return nil, fmt.Errorf("found %d, expected 1 to the limit of %d", len(values), MaxValues)
	}
	return values, nil
}

// readWords reads a list whose text needs no quotes, and whose numbers may be written as .5.
func readWords(text string) (values []json.RawMessage, err error) {
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); word == "" {
			return nil, fmt.Errorf("found an empty entry in %q", text)
		}
		value := []byte(word)
		if number, ok := readNumber(word); ok {
			value = written(number)
		} else if !json.Valid(value) {
			value, _ = json.Marshal(word) // a string always has a JSON form
		}
		values = append(values, value)
	}
	return values, nil
}

func readNumber(word string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
	return number, err == nil && math.Abs(number) <= field.MaxNumber
}

func written(number float64) json.RawMessage { return strconv.AppendFloat(nil, number, 'g', -1, 64) }

func readRange(text string) (values []json.RawMessage, err error) {
	wrong := fmt.Errorf("found %q, expected FROM:TO:COUNT or FROM:TO:COUNT:log with a whole COUNT from 2 to the limit of %d, such as 0.5:1:6", text, MaxValues)
	parts := strings.Split(text, ":")
	log := len(parts) == 4 && strings.EqualFold(strings.TrimSpace(parts[3]), "log")
	if len(parts) != 3 && !log {
		return nil, wrong
	}
	from, fromOK := readNumber(parts[0])
	to, toOK := readNumber(parts[1])
	count, err := strconv.Atoi(strings.TrimSpace(parts[2]))
	if !fromOK || !toOK || err != nil || count < 2 || count > MaxValues {
		return nil, wrong
	}
	if from == to || log && min(from, to) <= 0 {
		return nil, fmt.Errorf("found %q, expected different ends, and both above 0 for log", text)
	}
	// The inner values are rounded to a thousandth of their spacing or finer. They then read well,
	// and 0.5 is exactly 0.5, where a condition changes.
	last := float64(count - 1)
	for i := 1.0; i < last; i++ {
		value, spacing := from+(to-from)*i/last, math.Abs(to-from)/last
		if log {
			value = from * math.Pow(to/from, i/last)
			spacing = value * min(0.5, math.Abs(math.Log(to/from))/last)
		}
		places := 3 - int(math.Floor(math.Log10(spacing)+1e-9))
		value, _ = strconv.ParseFloat(fmt.Sprintf("%.0fe%d", value*math.Pow10(places), -places), 64)
		values = append(values, written(value+0)) // adding 0 turns −0 into 0
	}
	return slices.Concat([]json.RawMessage{written(from)}, values, []json.RawMessage{written(to)}), nil
}
