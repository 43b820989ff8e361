// Package share packs a scenario, a step, a view and a place in a lesson into the fragment of a link.
//
// A fragment is "run=1." and then, in URL-safe base64, a zlib stream: one line of JSON with the
// step, the view and the lesson, followed by the scenario's text. The 1 is the version of this layout.
package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"hearsay/core/base/field"
)

const (
	prefix  = "run="
	version = "1"

	// MaxLength is the longest fragment that Encode makes. Mail and chat programs cut longer links.
	MaxLength = 16_000
	maxView   = 4096
)

// ErrTooLarge means that the scenario should travel as a file.
var ErrTooLarge = fmt.Errorf("the scenario is too large for a link of %d characters", MaxLength)

var errDamaged = errors.New("the link is cut off or damaged; copy all of it, or ask for the scenario as a file")

// Link is what a link holds.
type Link struct {
	Step     int             `json:"step"`
	View     json.RawMessage `json:"view,omitempty"` // the page's own
	Lesson   *Place          `json:"lesson,omitempty"`
	Scenario []byte          `json:"-"`
}

// Place is a part of a lesson.
type Place struct {
	Name    string `json:"name,omitempty"` // of a lesson that the site has
	File    string `json:"file,omitempty"` // the text of any other
	Title   string `json:"title"`
	Part    int    `json:"part"`              // from 1
	Student string `json:"student,omitempty"` // who hands in this attempt at a challenge
}

// Encode is the fragment of a link, without its #.
func Encode(link Link) (string, error) {
	head, err := json.Marshal(link)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	stream := zlib.NewWriter(capped{&packed})
	_, err = stream.Write(bytes.Join([][]byte{head, link.Scenario}, []byte("\n")))
	if errors.Join(err, stream.Close()) != nil || len(link.View) >= maxView {
		return "", ErrTooLarge
	}
	return prefix + version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// capped stops the compressor as soon as its output cannot fit in a link.
type capped struct{ *bytes.Buffer }

func (c capped) Write(p []byte) (int, error) {
	if len(prefix+version+".")+base64.RawURLEncoding.EncodedLen(c.Len()+len(p)) > MaxLength {
		return 0, ErrTooLarge
	}
	return c.Buffer.Write(p)
}

// Decode reads a fragment, or a whole link. It inflates no more than the limit on a file's size.
func Decode(fragment string) (Link, error) {
	body, found := strings.CutPrefix(fragment[strings.IndexByte(fragment, '#')+1:], prefix)
	if !found {
		return Link{}, errors.New("the link holds no scenario")
	}
	given, body, found := strings.Cut(body, ".")
	if found && given != version {
		return Link{}, fmt.Errorf("the link is of version %.10q, but this release of Hearsay reads version %s", given, version)
	}
	// A link that ends a sentence is often copied with the punctuation.
	packed, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(body, ".,;:!?)]> \r\n"))
	if err != nil {
		return Link{}, errDamaged
	}
	content, err := inflate(packed)
	if err != nil {
		return Link{}, err
	}
	var link Link
	head, text, _ := bytes.Cut(content, []byte("\n"))
	if json.Unmarshal(head, &link) != nil || len(link.View) >= maxView || link.Step < 0 {
		return Link{}, errDamaged
	}
	link.Scenario = text
	return link, nil
}

func inflate(packed []byte) ([]byte, error) {
	const most = maxView + field.MaxBytes
	stream, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errDamaged
	}
	content, err := io.ReadAll(io.LimitReader(stream, most+1))
	switch {
	case len(content) > most:
		return nil, fmt.Errorf("the link unpacks to more than the limit of %d MB", field.MaxBytes>>20)
	case err != nil:
		return nil, errDamaged
	}
	return content, nil
}
