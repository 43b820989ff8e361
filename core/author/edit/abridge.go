package edit

import (
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
)

// abridged is a scenario's text with the long lists of its problem and graph cut short, though
// still too long to show. It is for looking up settings, which would otherwise scan all data each time.
func abridged(text string) string {
	return mapMembers(gjson.Parse(field.Plain(text)), func(key string, value gjson.Result) string {
		if key == "problem" || key == "graph" {
			return cutShort(value)
		}
		return value.Raw
	})
}

func cutShort(value gjson.Result) string {
	switch {
	case len(value.Raw) <= mostShown || value.Type != gjson.JSON:
		return value.Raw
	case value.IsObject():
		return mapMembers(value, func(_ string, member gjson.Result) string { return cutShort(member) })
	}
	var entries []string
	length := 0
	value.ForEach(func(_, entry gjson.Result) bool {
		entries, length = append(entries, cutShort(entry)), length+len(entry.Raw)
		return length <= mostShown
	})
	return list(entries)
}

func mapMembers(object gjson.Result, write func(key string, value gjson.Result) string) string {
	var members []string
	object.ForEach(func(key, value gjson.Result) bool {
		members = append(members, key.Raw+": "+write(key.Str, value))
		return true
	})
	return "{" + strings.Join(members, ", ") + "}"
}
