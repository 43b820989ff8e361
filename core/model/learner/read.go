package learner

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

var averageKey = key.Bool("average", "Report the average", "Show a running average of each estimate, weighted towards late steps. The recursion stays as it is.").Default(false)

// Types are the forms of a "learner" section.
var Types = sync.OnceValue(func() *key.Types[*Kind] {
	types := key.NewTypes[*Kind](key.Own, averageKey).Usual(Usual)
	for _, kind := range Kinds {
		types.Add(kind.Type, kind.Title, kind.Help, kind, kind.Keys...)
	}
	return types
})

// Read reads a "learner" section, which may be absent.
func Read(v field.Value) *Learner {
	_, kind, o := Types().Read(v.Or("{}"))
	l := &Learner{Kind: kind, Open: kind.Read(o), Average: averageKey.In(o)}
	if kind.Rounds != nil {
		l.Period = kind.Rounds(o)
	}
	return l
}

// plain is the reader of a learner that has no parameters and no memory.
func plain(update Update) func(field.Object) Open {
	return func(field.Object) Open { return func(Setup) Update { return update } }
}

// Named is a type of learner with its defaults.
func Named(name string) (*Learner, error) {
	names := Types().Names()
	if !slices.Contains(names, name) {
		return nil, fmt.Errorf("there is no learner %q; %s", name, field.Suggest(name, names))
	}
	return field.Read(fmt.Appendf(nil, `{"type": %q}`, name), Read)
}

// Name is the learner as a legend writes it.
func (l *Learner) Name() string {
	if l.Average {
		return strings.ToLower(l.Title) + ", averaged"
	}
	return strings.ToLower(l.Title)
}
