package edit

import (
	"slices"
	"strings"
)

// Find is the control of one setting, with a title that needs no section around it. The path of a
// "type" gives the choice alone, and that of its object gives the choice with all that depends on it.
func (f Form) Find(path string) (Control, bool) {
	for _, section := range f.Sections {
		for _, c := range section.Controls {
			if c.Title == "Type" {
				c.Title = section.Title
			}
			if found, ok := c.find(path); ok {
				return found, true
			}
		}
	}
	return Control{}, false
}

func (c Control) find(path string) (Control, bool) {
	if c.Kind == "choice" && c.Path+".type" == path {
		c.Children = nil
		return c, true
	}
	if c.Path == path {
		return c, true
	}
	for _, child := range c.Children {
		if c.Kind == "group" {
			child.Title = c.Title + ", " + strings.ToLower(child.Title)
		}
		if found, ok := child.find(path); ok {
			return found, true
		}
	}
	return Control{}, false
}

// Only is a choice without the types that are not listed.
func (c Control) Only(types []string) Control {
	c.Options = slices.DeleteFunc(slices.Clone(c.Options), func(option string) bool {
		name, isForm := c.typeOf[option]
		return isForm && !slices.Contains(types, name) && option != c.Text
	})
	return c
}
