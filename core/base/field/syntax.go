package field

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

const space = " \t\r\n"

// checkSyntax refuses text unless plain, which is [Plain] of it, is JSON. gjson only says whether;
// encoding/json says where.
func checkSyntax(text, plain string) *Error {
	if strings.TrimLeft(plain, space) == "" {
		return &Error{Message: "the file is empty"}
	}
	if _, at := scanBrackets(plain); at >= 0 {
		return errorAt(text, at, "", fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxDepth))
	}
	if gjson.Valid(plain) {
		return nil
	}
	// The final NUL makes a file that is cut short fail at its end, like any other bad character.
	at := len(plain)
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal([]byte(plain+"\x00"), new(json.RawMessage)), &syntax) {
		at = min(max(int(syntax.Offset)-1, 0), len(plain))
	}
	at, reason := explain(plain, at)
	return errorAt(text, at, "", reason)
}

// explain names the likely cause of a syntax error at an offset, and where that cause starts.
func explain(text string, at int) (int, string) {
	if at == len(text) {
		return len(strings.TrimRight(text, space)), "the file ends early: a closing bracket or quote is missing"
	}
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_.+-", r) }
	start := len(strings.TrimRightFunc(text[:at], inWord))
	word := text[start : len(text)-len(strings.TrimLeftFunc(text[at:], inWord))]
	before := strings.TrimRight(text[:start], space)
	bad, _ := utf8.DecodeRuneInString(text[at:])
	switch lower := strings.ToLower(strings.TrimLeft(word, "+-")); {
	case strings.ContainsRune("“”„‘’", bad):
		return at, fmt.Sprintf(`found the curly quote %c, expected a straight double quote (")`, bad)
	case bad == '\'':
		return at, `found a single quote, expected a double quote (")`
	case bad == '\n' || bad == '\r':
		return at, `the line ends inside a value: a closing straight quote (") or a digit is missing`
	case lower == "nan" || lower == "inf" || lower == "infinity":
		return start, fmt.Sprintf("found %s, which JSON does not have; expected a finite number, or null for a missing observation", word)
	case word == "True" || word == "False" || word == "None":
		return start, fmt.Sprintf("found Python's %s, expected true, false or null", word)
	case unicode.IsDigit(bad) && strings.HasSuffix(text[:start], ",") && start > 1 && unicode.IsDigit(rune(text[start-2])):
		return start - 1, "found a decimal comma, expected a decimal point (0.5, not 0,5)"
	case before == "":
		return start, fmt.Sprintf("the file is not JSON: it starts with %q, expected {", excerpt(text[start:]))
	case strings.HasSuffix(text[:at], `\`):
		return at - 1, fmt.Sprintf(`found the unknown escape \%c; write a backslash as \\`, bad)
	case word != "" && strings.ContainsAny(before[len(before)-1:], "{[,:"):
		return start, fmt.Sprintf("found %s, expected a plain number or text in double quotes", excerpt(word))
	case strings.ContainsRune(`"{[`, bad) || word != "":
		return start, fmt.Sprintf("a comma, colon or quote is missing before %s", excerpt(text[start:]))
	}
	return at, fmt.Sprintf("found %q, which JSON does not allow here", bad)
}
