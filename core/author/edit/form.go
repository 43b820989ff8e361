package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Form is the Settings panel: every setting of the JSON Schema, with its value at the current step.
// It stays small however large the scenario is.
type Form struct {
	Sections    []*Section `json:"sections"`
	Events      []Event    `json:"events"` // those nearest the step
	EventCount  int        `json:"eventCount"`
	NetworkGist string     `json:"networkGist"`
	Node        Node       `json:"node"`
	Gains       Gains      `json:"gains"`
}

// Section is a part of the panel that opens on demand.
type Section struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Gist     string    `json:"gist"`  // shown while it is closed
	Timed    bool      `json:"timed"` // its changes can be events
	Controls []Control `json:"controls"`
}

// Event is an entry of "events".
type Event struct {
	Path  string `json:"path"`
	Step  int    `json:"step"`
	Label string `json:"label"`
}

// Node is one node at the current step.
type Node struct {
	Index  int        `json:"index"`
	At     [2]float64 `json:"at"`
	Silent bool       `json:"silent"`
	Links  []Link     `json:"links"`
}

// Link leads to a neighbour. One that is cut has weight 0.
type Link struct {
	To     int     `json:"to"`
	Weight float64 `json:"weight"`
}

// Focus picks what is shown of that which there is much of.
type Focus struct {
	Node    int            `json:"node"`
	Entries map[string]int `json:"entries"` // by the path of a list
}

// builder makes a Form. Its document holds the values in force.
type builder struct {
	*change
	file     *document
	focus    Focus
	sections []*Section
}

func newBuilder(state State, focus Focus) *builder {
	c := begin(state)
	return &builder{change: &change{document: c.inForce(), old: c.old, shown: c.old, step: c.step}, file: c.document, focus: focus}
}

// Describe makes the panel of a scenario.
func Describe(state State, focus Focus) Form {
	b := newBuilder(state, focus)
	b.members(nil, scenarioRule(), b.Get(nil))
	// The title comes first in a file, but last in the panel.
	b.sections = append(b.sections[1:], b.sections[0])
	b.sumUpMethod()
	phase := b.old.PhaseAt(b.step)
	form := Form{Sections: b.sections, Node: b.node(), Gains: GainsAt(b.old, b.step), NetworkGist: counted(len(phase.Edges), "link", "links")}
	form.Events, form.EventCount = b.nearEvents()
	return form
}

// inForce is the scenario with the values that hold at the current step, and those that it implies.
func (c *change) inForce() *document {
	view := &change{document: &document{c.Document}, old: c.old}
	view.spellOut()
	view.showComparisons()
	view.Put(path{"gains"}, writeGains(c.old.PhaseAt(c.step).Gains))
	view.Put(noisePath, c.noiseInForce())
	if truth := c.truthInForce(); truth.Exists() {
		view.Put(truthPath, truth.Raw)
	}
	view.Put(path{"steps"}, strconv.Itoa(c.old.Steps))
	return view.document
}

// members are the controls of an object's keys, but for those that go to a section of their own.
func (b *builder) members(p path, form rule, object gjson.Result) (controls []Control) {
	for _, key := range form.keys() {
		r, value, at := form.child(key), object.Get(gjson.Escape(key)), p.To(key)
		if !b.isShown(at, r, object) {
			continue
		}
		var section *Section
		if title := r["x-section"].Str; title != "" {
			section = b.section(title, at)
		}
		c := b.control(at, r, value)
		c.Removable = !form.requires(key) && b.isGiven(at, c)
		made := []Control{c}
		if c.Kind == "group" && (r["x-show"].Str == "flat" || section != nil && section.Title == c.Title) {
			made = c.Children
		}
		if section == nil {
			controls = append(controls, made...)
		} else {
			section.add(made)
		}
	}
	return controls
}

func (b *builder) isShown(p path, r rule, object gjson.Result) bool {
	given := object.Get(gjson.Escape(p.Last())).Exists()
	if shown := r["x-show"].Str; shown == "never" || r["const"].Exists() || shown == "summary" && !given {
		return false
	}
	for key, wanted := range r["x-when"].Map() {
		if !given && !strings.EqualFold(object.Get(key).String(), wanted.String()) {
			return false
		}
	}
	return p.String() != "noise" || !b.old.Problem.Traits().Recorded
}

// isGiven reports whether the file gives a plain value that going back to the default would remove.
func (b *builder) isGiven(p path, c Control) bool {
	switch {
	case slices.Contains([]string{"group", "choice", "list", "summary", "toggle", "text"}, c.Kind):
		return false
	case isTimed(p):
		p = b.file.source(p, b.step)
	}
	return b.file.Get(p).Exists()
}

func (b *builder) section(title string, p path) *Section {
	for _, s := range b.sections {
		if s.Title == title {
			return s
		}
	}
	s := &Section{ID: strings.ToLower(title), Title: title, Timed: isTimed(p), Controls: []Control{}}
	b.sections = append(b.sections, s)
	return s
}

func (s *Section) add(controls []Control) {
	var gists []string
	for _, c := range controls {
		if c.Kind == "choice" && (c.Title == s.Title || s.Gist == "" && len(s.Controls) > 0) {
			gists = append(gists, c.Text)
		}
		if c.Kind == "choice" && c.Title == s.Title {
			c.Title = "Type"
		}
		s.Controls, gists = append(s.Controls, c), appendGists(gists, c)
	}
	s.Gist = strings.Trim(strings.Join(append([]string{s.Gist}, gists...), ", "), ", ")
}

func appendGists(gists []string, c Control) []string {
	if c.gist != "" {
		gists = append(gists, c.gist)
	}
	for _, child := range c.Children {
		gists = appendGists(gists, child)
	}
	return gists
}

func (b *builder) node() Node {
	index := min(max(b.focus.Node, 0), b.old.Graph.Nodes-1)
	now := b.old.PhaseAt(b.step)
	weights := map[int]float64{}
	for i := range b.old.Phases {
		phase := &b.old.Phases[i]
		if phase.Step > b.step || i > 0 && phase != now && slices.Equal(phase.Edges, b.old.Phases[i-1].Edges) {
			continue
		}
		for _, e := range phase.Edges {
			if phase != now {
				e.Weight = 0
			}
			if e.I == index || e.J == index {
				weights[e.I+e.J-index] = e.Weight
			}
		}
	}
	node := Node{Index: index, At: b.old.Graph.Layout()[index], Silent: now.Silent[index], Links: []Link{}}
	for to, weight := range weights {
		node.Links = append(node.Links, Link{to, weight})
	}
	slices.SortFunc(node.Links, func(p, q Link) int { return p.To - q.To })
	return node
}

func (b *builder) nearEvents() (near []Event, count int) {
	const most = 50
	all := b.events()
	first := max(min(len(b.eventsUpTo(b.step))-most/2, len(all)-most), 0)
	near = []Event{}
	for i, e := range all[first:min(first+most, len(all))] {
		near = append(near, Event{e.path.String(), e.step, cmp.Or(b.old.Phases[first+i+1].Label, "no change")})
	}
	return near, len(all)
}
