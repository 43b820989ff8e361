package key

import (
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/seq"
)

// Schema is the JSON Schema of a file whose root is declared by root, without spaces. A key that
// stands in several places is written once, under $defs.
func Schema(root Any) string {
	w := writer{uses: map[*rule]int{}, names: map[*rule]string{}}
	top := root.rules()[0]
	w.count(top)
	entries := w.entries(top)
	return object(slices.Concat([]string{`"$schema":"https://json-schema.org/draft/2020-12/schema"`}, entries, []string{`"$defs":` + object(w.definitions)}))
}

type writer struct {
	uses        map[*rule]int
	names       map[*rule]string // under $defs
	taken       []string
	definitions []string
}

func (w *writer) count(r *rule) {
	if w.uses[r]++; w.uses[r] > 1 {
		return
	}
	var below Set
	if r.members != nil {
		below.Add(r.members.keys)
	}
	for _, word := range r.keywords {
		below.Add(word.under)
	}
	for _, child := range below.rules() {
		w.count(child)
	}
}

// write is the schema of r, or a reference to it.
func (w *writer) write(r *rule) string {
	if w.uses[r] == 1 || r.name == "" {
		return object(w.entries(r))
	}
	if w.names[r] == "" {
		name := r.name
		for n := 2; slices.Contains(w.taken, name); n++ {
			name = r.name + strconv.Itoa(n)
		}
		w.names[r], w.taken = name, append(w.taken, name)
		definition := entry(name, object(w.entries(r)))
		w.definitions = append(w.definitions, definition)
	}
	return `{"$ref":"#/$defs/` + w.names[r] + `"}`
}

func (w *writer) entries(r *rule) (entries []string) {
	for _, word := range r.keywords {
		under := seq.Map(word.under.rules(), w.write)
		switch {
		case word.name == "items":
			word.json = under[0]
		case word.under != nil:
			word.json = "[" + strings.Join(under, ",") + "]"
		}
		entries = append(entries, entry(word.name, word.json))
	}
	if r.members == nil {
		return entries
	}
	var properties, required []string
	for _, member := range r.members.keys.rules() {
		properties = append(properties, entry(member.name, w.write(member)))
		if member.required {
			required = append(required, member.name)
		}
	}
	if properties != nil {
		entries = append(entries, entry("properties", object(properties)))
	}
	if required != nil {
		entries = append(entries, entry("required", quoted(required)))
	}
	if !r.members.open {
		entries = append(entries, entry("additionalProperties", "false"))
	}
	return entries
}

func entry(name, json string) string { return strconv.Quote(name) + ":" + json }

func object(entries []string) string { return "{" + strings.Join(entries, ",") + "}" }

func quoted(names []string) string { return `["` + strings.Join(names, `","`) + `"]` }

func unquoted(json string) string {
	text, _ := strconv.Unquote(json) // withText quoted it
	return text
}
