package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/author/edit"
	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
	"hearsay/core/model/scenario"
)

// Challenge makes a part a task: to meet a goal by changing some settings.
type Challenge struct {
	Settings []Setting `json:"-"`
	Hint     string    `json:"hint"`

	goal  string // a list of claims, which are read anew for each attempt: its nodes or grid may differ
	until int
}

// Setting is one that a student may change, with all that lies under its path.
type Setting struct {
	Path     jsonc.Path
	Title    string   // in place of the one in Settings
	Min, Max float64  // infinite unless given
	Types    []string // of a choice; nil for all
	// Inner is set for one that lies under an earlier setting, and only adds a title or limits.
	Inner bool
}

// Judge checks the goal on an attempt. It asks goOn every few milliseconds, and gives nil once that says no.
func (c *Challenge) Judge(attempt *scenario.Scenario, goOn func() bool) ([]Finding, error) {
	goal, err := c.goalFor(attempt)
	if err != nil {
		return nil, fmt.Errorf("the goal cannot be measured with these settings: %w", edit.Unplaced(err))
	}
	return judge(attempt, goal, []int64{attempt.Seed}, goOn), nil
}

func (c *Challenge) goalFor(s *scenario.Scenario) ([]Claim, error) {
	return field.Read([]byte(c.goal), func(list field.Value) []Claim { return readClaims(list, s, c.until) })
}

// challenge reads the "challenge" of a part whose scenario and last step are known.
func (r *reader) challenge(v field.Value, p Part) *Challenge {
	o := v.Object("goal", "settings", "hint")
	goal, settings := o.Get("goal"), o.Get("settings")
	if len(readClaims(goal, r.scenario, p.Until)) == 0 {
		goal.Expected("at least one claim")
	}
	if settings.Len() == 0 {
		settings.Expected("at least one setting that may be changed")
	}
	c := &Challenge{Hint: o.Get("hint").Or(`""`).Text(), goal: goal.Raw(), until: p.Until}
	form, start := edit.Describe(edit.State{Text: p.Scenario, Scenario: r.scenario}, edit.Focus{}), jsonc.New(p.Scenario)
	for _, item := range settings.Items() {
		s := c.readSetting(item, form)
		if value := start.Get(s.Path); value.Exists() {
			if err := s.Check(value); err != nil {
				item.Failf("the scenario starts outside these limits: %v", err)
			}
		}
		c.Settings = append(c.Settings, s)
	}
	return c
}

func (c *Challenge) readSetting(v field.Value, form edit.Form) Setting {
	s, path := Setting{Min: math.Inf(-1), Max: math.Inf(1)}, v
	var o field.Object
	if v.IsObject() {
		o = v.Object("path", "title", "min", "max", "types")
		path = o.Get("path")
	}
	s.Path = jsonc.ParsePath(words(path))
	s.Inner = slices.ContainsFunc(c.Settings, func(outer Setting) bool { return s.Path.Within(outer.Path.String()) })
	control, shown := form.Find(s.Path.String())
	switch {
	case s.Path.Within("seed") || s.Path.Within("steps"):
		path.Failf("the seed comes from the student's name and the steps from the goal, so neither can be a setting")
	case !shown && !s.Inner:
		path.Expected(`the path of a control that Settings has for this scenario, such as "gains.a.scale"`)
	case !v.IsObject():
		return s
	}
	s.Title = o.Get("title").Or(`""`).Text()
	if o.Has("min") || o.Has("max") {
		if shown && control.Kind != "number" {
			v.Failf(`"min" and "max" are for a number, and %s is none`, s.Path)
		}
		s.Min = o.Get("min").Number()
		s.Max = o.Get("max").Above(s.Min)
	}
	for _, name := range o.Get("types").Or("[]").Items() {
		if len(control.Types) == 0 {
			name.Failf(`"types" is for a choice of type, and %s is none`, s.Path)
		}
		s.Types = append(s.Types, name.Choice(control.Types...))
	}
	return s
}

// Limited reports whether the setting has a range or a list of types.
func (s Setting) Limited() bool { return s.Types != nil || !math.IsInf(s.Min, 0) }

// Check says why the setting may not have this value, if so.
func (s Setting) Check(value gjson.Result) error {
	if s.Types != nil {
		if value.IsObject() {
			value = value.Get("type")
		}
		if !slices.Contains(s.Types, strings.ToLower(value.Str)) {
			return fmt.Errorf("%s may be only one of %s", s.Path, strings.Join(s.Types, ", "))
		}
	} else if s.Limited() && (value.Type != gjson.Number || value.Num < s.Min || value.Num > s.Max) {
		return fmt.Errorf("%s may be only a number from %s to %s", s.Path, wording.Exact(s.Min), wording.Exact(s.Max))
	}
	return nil
}
