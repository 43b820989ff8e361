// Package challenge holds a student's attempts at a lesson's challenge to its rules, and marks hand-ins.
//
// Nothing that a student wrote is run as it stands. The values of the settings that may be changed
// are put into the teacher's scenario, with the seed of the student's name, and that is the attempt.
// The page and the marking both do so, and therefore agree.
package challenge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/pretty"

	"hearsay/core/author/edit"
	"hearsay/core/author/lesson"
	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
)

// Rules are those of one challenge.
type Rules struct {
	*lesson.Challenge
	start edit.State
}

// Of is the rules of a lesson's part, which counts from 1.
func Of(l *lesson.Lesson, part int) (*Rules, error) {
	if part < 1 || part > len(l.Parts) || l.Parts[part-1].Challenge == nil {
		return nil, fmt.Errorf("part %d of “%s” is no challenge", part, l.Title)
	}
	start, err := edit.Read([]byte(l.Parts[part-1].Scenario))
	return &Rules{l.Parts[part-1].Challenge, start}, err
}

// Replay is the challenge's scenario with the permitted settings of text, and nothing else of it.
// Without a student it keeps its own seed.
func (r *Rules) Replay(text, student string) (edit.State, error) {
	seed := r.start.Scenario.Seed
	if student != "" {
		var err error
		if seed, err = Seed(student); err != nil {
			return edit.State{}, err
		}
	}
	operations := []edit.Operation{{Op: "set", Path: "seed", Text: strconv.FormatInt(seed, 10)}}
	given := jsonc.New(text)
	for _, s := range r.Settings {
		value, o := given.Get(s.Path), edit.Operation{Op: "remove", Path: s.Path.String()}
		if value.Exists() {
			o.Op, o.Text = "set", value.Raw
		}
		if value.Exists() || r.isRequired(s) {
			if err := s.Check(value); err != nil {
				return edit.State{}, err
			}
		}
		if !s.Inner {
			operations = append(operations, o)
		}
	}
	attempt, err := edit.Apply(r.start, operations...)
	return attempt, edit.Unplaced(err)
}

// isRequired reports whether leaving a setting out would be a way round its limits.
func (r *Rules) isRequired(s lesson.Setting) bool {
	start := jsonc.New(r.start.Text)
	return s.Limited() && !s.Inner && start.Get(s.Path).Exists()
}

// Admit is [Rules.Replay] for a text that must differ from the challenge only as the rules allow.
func (r *Rules) Admit(text, student string) (edit.State, error) {
	attempt, err := r.Replay(text, student)
	if err != nil {
		return edit.State{}, err
	}
	given, err := settingsOf(text)
	if err != nil {
		return edit.State{}, err
	}
	replayed, _ := settingsOf(attempt.Text) // it has been read
	switch at := firstDifference(nil, given, replayed); {
	case at.Within("seed"):
		return edit.State{}, errors.New("the seed is not the one that the name gives")
	case at != nil:
		return edit.State{}, fmt.Errorf("%.80s is changed, which this challenge does not allow", at)
	}
	return attempt, nil
}

// settingsOf is a scenario without its wording.
func settingsOf(text string) (settings map[string]any, err error) {
	if err := json.Unmarshal([]byte(field.Plain(text)), &settings); err != nil {
		return nil, fmt.Errorf("the scenario is damaged: %w", err)
	}
	delete(settings, "title")
	delete(settings, "description")
	return settings, nil
}

// firstDifference is a path under p at which two values differ, or nil. An empty object is as good as none.
func firstDifference(p jsonc.Path, x, y any) jsonc.Path {
	xs, xIsObject := x.(map[string]any)
	ys, yIsObject := y.(map[string]any)
	if !xIsObject && x != nil || !yIsObject && y != nil {
		if reflect.DeepEqual(x, y) {
			return nil
		}
		return p
	}
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(xs)), slices.Sorted(maps.Keys(ys))) {
		if at := firstDifference(p.To(key), xs[key], ys[key]); at != nil {
			return at
		}
	}
	return nil
}

// Controls are those of the settings that may be changed, within their limits.
func (r *Rules) Controls(now edit.State, focus edit.Focus) []edit.Control {
	now.Step = 0
	form, controls := edit.Describe(now, focus), []edit.Control{}
	for _, s := range r.Settings {
		if c, shown := form.Find(s.Path.String()); shown && !s.Inner {
			controls = append(controls, r.limited(c))
		}
	}
	return controls
}

func (r *Rules) limited(c edit.Control) edit.Control {
	for _, s := range r.Settings {
		if path := s.Path.String(); path != c.Path && path != c.Path+".type" {
			continue
		}
		if s.Title != "" {
			c.Title = s.Title
		}
		if s.Types != nil {
			c = c.Only(s.Types)
		}
		if !math.IsInf(s.Min, 0) {
			slider := edit.Slider{Min: s.Min, Max: s.Max, Log: s.Min > 0 && s.Max >= 50*s.Min}
			if c.Slider != nil {
				slider.Step = c.Slider.Step
			}
			c.Slider = &slider
		}
		c.Removable = c.Removable && !r.isRequired(s)
	}
	for i, child := range c.Children {
		c.Children[i] = r.limited(child)
	}
	return c
}

// Chosen lists the values that an attempt gives to the settings that may be changed.
func (r *Rules) Chosen(attempt edit.State) string {
	var values []string
	given := jsonc.New(attempt.Text)
	for _, s := range r.Settings {
		if value := given.Get(s.Path); value.Exists() && !s.Inner {
			values = append(values, fmt.Sprintf("%s = %.200s", s.Path, pretty.Ugly([]byte(value.Raw))))
		}
	}
	return strings.Join(values, "; ")
}
