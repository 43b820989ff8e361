package field

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hearsay/core/base/seq"

	"github.com/agnivade/levenshtein"
)

// Error is a refusal, with the place in the file that caused it.
type Error struct {
	Line    int    `json:"line"`   // from 1; 0 when the whole file is at fault
	Column  int    `json:"column"` // in characters, from 1
	Path    string `json:"path"`   // such as problem.kernel.width or graph.edges[3]
	Message string `json:"message"`
}

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.Message
	case e.Path == "":
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
	}
	return fmt.Sprintf("line %d, column %d, %s: %s", e.Line, e.Column, e.Path, e.Message)
}

func errorAt(text string, offset int, path, message string) *Error {
	before := text[:min(offset, len(text))]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return &Error{
		Line:    1 + strings.Count(before, "\n"),
		Column:  1 + utf8.RuneCountInString(before[lineStart:]),
		Path:    path,
		Message: message,
	}
}

// Suggest words the choice among names, led by the nearest one if word looks like its misspelling.
func Suggest(word string, names []string) string {
	choice := "expected " + oneOf(names)
	if name := nearest(word, names); name != "" {
		return fmt.Sprintf("did you mean %q? (%s)", name, choice)
	}
	return choice
}

// nearest is the name fewest edits from word, or "" if none is close.
func nearest(word string, names []string) string {
	word = strings.ToLower(excerpt(word))
	best, least := "", min(len(word), max(3, len(word)/3+2))
	for _, name := range names {
		if edits := levenshtein.ComputeDistance(word, strings.ToLower(name)); edits < least {
			best, least = name, edits
		}
	}
	return best
}

func oneOf(names []string) string {
	quoted := seq.Map(names, func(name string) string { return `"` + name + `"` })
	if len(quoted) < 2 {
		return strings.Join(quoted, "")
	}
	return strings.Join(quoted[:len(quoted)-1], ", ") + " or " + quoted[len(quoted)-1]
}

// excerpt is the start of text on one line, short enough for a message.
func excerpt(text string) string {
	const most = 48
	head := []rune(strings.Join(strings.Fields(text[:min(len(text), 16*most)]), " "))
	if len(head) > most {
		return string(head[:most]) + "…"
	}
	return string(head)
}
