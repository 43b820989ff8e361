package challenge

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters in a student's name.
const MaxName = 100

// Seed is the seed of a student's runs. Only the letters and digits of the name count, without case
// or accents, so that it is the same on any keyboard. Hand-ins depend on it: it must never change.
func Seed(name string) (int64, error) {
	plain := strings.TrimSpace(norm.NFKD.String(name))
	letters := strings.Map(func(r rune) rune {
		isAccent := 0x300 <= r && r <= 0x36f
		if isAccent || !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, plain)
	switch {
	case utf8.RuneCountInString(name) > MaxName:
		return 0, fmt.Errorf("the name is longer than the limit of %d characters", MaxName)
	case strings.IndexAny(plain, "=+-@") == 0:
		return 0, fmt.Errorf("the name starts with %c, which a spreadsheet would take for a formula", plain[0])
	case letters == "":
		return 0, errors.New("the name has no letter or digit")
	}
	hash := fnv.New64a()
	hash.Write([]byte(strings.ReplaceAll(letters, "ß", "ss"))) // its capital is SS
	return int64(hash.Sum64() % 1e9), nil
}
