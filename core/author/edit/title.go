package edit

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
)

// Title says in the words of Settings what some paths set, such as "width of the kernel" or
// "power of the innovation gain a and the consensus gain b".
func Title(state State, paths ...string) string {
	file := begin(state).document
	var names []string
	owners := map[string][]string{}
	for _, written := range paths {
		name, owner := file.titleOf(jsonc.ParsePath(written))
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		if owner != "" {
			owners[name] = append(owners[name], "the "+owner)
		}
	}
	for i, name := range names {
		if owners[name] != nil {
			names[i] += " of " + wording.List(owners[name])
		}
	}
	return wording.List(names)
}

// titleOf names a key, and what it belongs to if its name is one word, which says too little alone.
func (d *document) titleOf(p path) (name, owner string) {
	if len(p) > 1 && p.Last() == "type" {
		p = p[:len(p)-1]
	}
	name = d.ownTitle(p)
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return len([]rune(word)) == 1 })
	if len(p) > 1 && (len(words) < 2 || jsonc.IsPosition(p.Last())) {
		owner = d.ownTitle(p[:len(p)-1])
	}
	return name, owner
}

// ownTitle is the declared title of a key, fit for the middle of a sentence.
func (d *document) ownTitle(p path) string {
	if len(p) == 0 {
		return "scenario"
	}
	if jsonc.IsPosition(p.Last()) {
		return "entry " + p.Last()
	}
	r, _ := d.ruleAt(p)
	title := []rune(r.title())
	if len(title) == 0 {
		return p.Last()
	}
	if len(title) > 1 && title[1] >= 'a' && title[1] <= 'z' { // a word, and no symbol such as H
		title[0] = unicode.ToLower(title[0])
	}
	return string(title)
}
