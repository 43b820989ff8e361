package key

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/field"
)

// CheckSetting says why a path of keys and list positions leads to no single setting under root, in
// any form that the values on its way may take.
func CheckSetting(root Any, path []string) error {
	here := root.rules()
	for i, step := range path {
		next, names := within(here, step)
		switch place := strings.Join(path[:i], "."); {
		case next != nil:
			here = next
		case names == nil:
			return fmt.Errorf("%s has no part %q", place, step)
		default:
			return fmt.Errorf("there is no setting %s; %s", strings.Join(path[:i+1], "."), field.Suggest(step, names))
		}
	}
	if slices.ContainsFunc(here, (*rule).isSetting) {
		return nil
	}
	written := strings.Join(path, ".")
	if _, names := within(here, ""); names != nil {
		return fmt.Errorf("%q is a group of settings; add one of its keys: %s", written, strings.Join(names, ", "))
	}
	return fmt.Errorf("%q cannot be set with one control", written)
}

// within finds what a step leads to from some rules, and the names of all their keys.
func within(rules []*rule, step string) (found []*rule, names []string) {
	_, notPosition := strconv.Atoi(step)
	for _, r := range withForms(rules) {
		if notPosition == nil {
			found = append(found, r.under("items", "prefixItems")...)
		}
		if r.members == nil {
			continue
		}
		for _, member := range r.members.keys.rules() {
			if member.name == step {
				found = append(found, member)
			}
			if !slices.Contains(names, member.name) {
				names = append(names, member.name)
			}
		}
	}
	return found, names
}

// withForms is some rules with all their alternatives.
func withForms(rules []*rule) (all []*rule) {
	for _, r := range rules {
		all = append(append(all, r), withForms(r.under("oneOf", "anyOf"))...)
	}
	return all
}

func (r *rule) under(keywords ...string) (all []*rule) {
	for _, word := range r.keywords {
		if slices.Contains(keywords, word.name) {
			all = append(all, word.under.rules()...)
		}
	}
	return all
}

// isSetting tells a value that one control can show from an object, a list of them, or data.
func (r *rule) isSetting() bool {
	look := Look(unquoted(r.json("x-show")))
	holdsObjects := slices.ContainsFunc(withForms(r.under("items")), func(entry *rule) bool { return entry.members != nil })
	return r.members == nil && !holdsObjects && look != Never && look != Summary
}
