// Package lesson reads guided lessons, and checks what they claim.
//
// A lesson is a list of parts. Each asks for a prediction, runs a scenario to a step, and
// explains what happened. Its claims restate the explanation in numbers, so that they can be
// checked on other seeds than the one that the class sees. A part may instead be a challenge, whose
// goal is stated in claims too.
package lesson

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"hearsay/core/base/field"
	"hearsay/core/model/learner"
	"hearsay/core/model/scenario"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
)

// The newest format that this release reads, and the limits of that format.
const (
	Version    = 1
	MaxParts   = 24
	MaxChoices = 6
	MaxAgainst = 4
)

// Lesson is a file that has been read and found valid. All its text is plain text.
type Lesson struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Parts       []Part `json:"parts"`
}

// Part is one round of predict, run and explain, or a challenge.
type Part struct {
	Scenario string `json:"scenario"` // the text of a scenario file
	From     int    `json:"from"`     // the step shown with the question
	Until    int    `json:"until"`    // the step shown with the explanation
	View     View   `json:"view"`
	Focus    string `json:"focus"`   // the panel that a small screen scrolls to
	Name     string `json:"name"`    // what later parts call this run
	Against  []int  `json:"against"` // earlier parts whose runs are drawn beside this one

	Setup       string   `json:"setup"`
	Question    string   `json:"question"`
	Choices     []string `json:"choices"`
	Answer      int      `json:"answer"` // an index of Choices
	Watch       string   `json:"watch"`  // where to look while it runs
	Explanation string   `json:"explanation"`
	Mathematics string   `json:"mathematics"`

	Challenge *Challenge `json:"challenge"` // with it, there is no question
	Claims    []Claim    `json:"-"`
}

// View is how the page shows a part.
type View struct {
	Chosen   int      `json:"chosen"` // a node, or −1
	Compare  []string `json:"compare"`
	Panels   []string `json:"panels"` // nil for those that suit the problem
	Forecast []string `json:"forecast"`
}

// PanelsOf lists the IDs of the panels that can be drawn of a frame.
type PanelsOf func(*frame.Frame) []string

// Is reports whether file is meant as a lesson: an object with the key "lesson".
func Is(file []byte) bool { return HasKey(file, "lesson") }

// HasKey reports whether a file starts as an object with this key, even if it is damaged further on.
func HasKey(file []byte, key string) bool {
	text, err := field.Text(file)
	return err == nil && strings.Contains(text, `"`+key+`"`) && gjson.Get(field.Plain(text), key).Exists()
}

// Read reads a lesson and every scenario in it. The error, if any, is a [*field.Error].
func Read(file []byte, panelsOf PanelsOf) (*Lesson, error) {
	return field.Read(file, func(root field.Value) *Lesson {
		version := root.Key("lesson")
		version.RefuseNewer("lesson", Version)
		if !version.IsNumber() || version.Number() != Version {
			version.Expected("%d, the version of the lesson format", Version)
		}
		top := root.Object("lesson", "title", "description", "parts")
		r := reader{panelsOf: panelsOf, Lesson: Lesson{Title: words(top.Get("title")), Description: top.Get("description").Or(`""`).Text()}}
		parts := top.Get("parts")
		if n := parts.Len(); n < 1 || n > MaxParts {
			parts.Expected("a list of 1 part or more, up to the limit of %d", MaxParts)
		}
		for _, part := range parts.Items() {
			r.Parts = append(r.Parts, r.part(part))
		}
		return &r.Lesson
	})
}

// reader holds the parts so far, and the latest scenario among them.
type reader struct {
	Lesson
	scenario *scenario.Scenario
	panelsOf PanelsOf
}

func (r *reader) part(v field.Value) (p Part) {
	keys := []string{"scenario", "change", "until", "chosen", "compare", "panels", "focus", "forecast", "name", "against",
		"setup", "explanation", "mathematics", "claims", "challenge"}
	isChallenge := v.Pick("challenge").Has("challenge")
	if !isChallenge {
		keys = append(keys, "question", "choices", "answer", "watch")
	}
	o := v.Object(keys...)
	switch own := o.Get("scenario"); {
	case own.Exists():
		r.scenario, p.Scenario = scenario.ReadValue(own), string(pretty.Pretty([]byte(own.Raw())))
	case r.scenario == nil:
		own.Expected("a scenario in the first part; later parts may leave it out to carry on")
	default:
		previous := r.Parts[len(r.Parts)-1]
		p.Scenario, p.From = previous.Scenario, previous.Until
	}
	if o.Has("change") {
		p.Scenario, p.From = r.change(p.Scenario, o.Get("change")), 0
	}
	if isChallenge {
		p.From = 0
	}
	if p.From >= r.scenario.Steps {
		o.Failf(`this part has nothing to run: it starts at step %d, and the scenario's "steps" is %d`, p.From, r.scenario.Steps)
	}
	if p.Until = r.scenario.Steps; o.Has("until") {
		p.Until = o.Get("until").Int(p.From+1, r.scenario.Steps)
	}
	p.Name, p.Against = r.names(o)
	p.View, p.Focus = r.view(o, len(p.Against))

	optional := func(key string) string { return o.Get(key).Or(`""`).Text() }
	p.Setup, p.Mathematics = optional("setup"), optional("mathematics")
	if isChallenge {
		p.Challenge, p.Explanation, p.Choices = r.challenge(o.Get("challenge"), p), optional("explanation"), []string{}
	} else {
		p.Question, p.Watch, p.Explanation = words(o.Get("question")), optional("watch"), words(o.Get("explanation"))
		p.Choices, p.Answer = readChoices(o.Get("choices"), o.Get("answer"))
	}
	p.Claims = readClaims(o.Get("claims").Or("[]"), r.scenario, p.Until)
	return p
}

func (r *reader) view(o field.Object, pinned int) (view View, focus string) {
	view = View{Chosen: -1, Compare: someOf(o.Get("compare").Or("[]"), learner.Types().Names())}
	view.Forecast = someOf(o.Get("forecast").Or("[]"), frame.ForecastPartNames)
	if o.Has("chosen") {
		view.Chosen = o.Get("chosen").Int(0, r.scenario.Graph.Nodes-1)
	}
	if !o.Has("panels") && !o.Has("focus") {
		return view, ""
	}
	f := timeline.New(r.scenario).Frame(timeline.Options{})
	f.Overlays = make([]frame.Overlay, len(f.Overlays)+len(view.Compare)+pinned)
	if slices.Contains(view.Forecast, "mode") {
		f.Forecast.Mode = &frame.Mode{}
	}
	shown := r.panelsOf(f)
	if o.Has("panels") {
		if shown = someOf(o.Get("panels"), shown); len(shown) == 0 {
			o.Get("panels").Expected("at least one panel")
		}
		view.Panels = shown
	}
	if o.Has("focus") {
		focus = o.Get("focus").Choice(shown...)
	}
	return view, focus
}

// someOf reads a list of distinct names.
func someOf(list field.Value, names []string) []string {
	chosen := []string{}
	for _, item := range list.Items() {
		name := item.Choice(names...)
		if slices.Contains(chosen, name) {
			item.Failf("%q is listed twice; keep one", name)
		}
		chosen = append(chosen, name)
	}
	return chosen
}

// names reads what a part is called, and finds the earlier parts that it is drawn against.
func (r *reader) names(o field.Object) (name string, against []int) {
	named := func(name string) int { return slices.IndexFunc(r.Parts, func(p Part) bool { return p.Name == name }) }
	if o.Has("name") {
		if name = words(o.Get("name")); named(name) >= 0 {
			o.Get("name").Expected("a name that no earlier part has")
		}
	}
	against = []int{}
	for _, item := range o.Get("against").Or("[]").Items() {
		earlier := named(words(item))
		if earlier < 0 || slices.Contains(against, earlier) || len(against) == MaxAgainst {
			item.Expected(`the "name" of an earlier part, each once, up to the limit of %d`, MaxAgainst)
		}
		against = append(against, earlier)
	}
	return name, against
}

// readChoices takes the answer by its wording, which survives reordering and needs no counting.
func readChoices(list, answer field.Value) (choices []string, right int) {
	if n := list.Len(); n < 2 || n > MaxChoices {
		list.Expected("a list of 2 to %d possible answers", MaxChoices)
	}
	for _, item := range list.Items() {
		choice := words(item)
		if slices.ContainsFunc(choices, func(other string) bool { return strings.EqualFold(other, choice) }) {
			item.Failf("this choice is listed twice; keep one")
		}
		choices = append(choices, choice)
	}
	return choices, slices.Index(choices, answer.Choice(choices...))
}

// words is v as text that is not blank.
func words(v field.Value) string {
	if strings.TrimSpace(v.Text()) == "" {
		v.Expected("some words")
	}
	return v.Text()
}
