// Package edit changes the text of a scenario, keeping its comments and layout.
//
// [Apply] makes every change, be it from Settings, a sweep, a dropped file, a lesson or the cure
// of a warning. It repairs what the change leaves unfit, says so, and never returns a scenario that
// would be refused. [Describe] makes the Settings panel.
package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/base/refusal"
	"hearsay/core/model/scenario"
)

// Operation is one change. Op names it, and says which other fields count:
//
//	set           Path, Text    writes the JSON value Text; to set a "type" is to choose it
//	enter         Path, Text    writes what was typed in a control; nothing means the default
//	remove        Path          brings back the default, or removes an entry or an event
//	append        Path          adds an entry to a list
//	choose        Path, Option  changes a type, keeping what still fits
//	link          Link          adds or restores a link, from the current step on
//	toggleLink    Link          likewise, but cuts a link that carries
//	toggleSensor  Node          silences a sensor or resumes it, from the current step on
//	unlink        Link          removes a link from the whole run
//	addNode       At            adds a node, linked to the nearest; At may be left out
//	removeNode    Node
//	moveNode      Node, At
//	keepMethod                  lists the learner, links and gains as a comparison
//	draw          Points        redraws f₀ between the ends of a stroke of [x, value]
//	graph         Text, Option  replaces the graph by a file's; see [Unmatched] for Option
type Operation struct {
	Op     string       `json:"op"`
	Path   string       `json:"path"`
	Text   string       `json:"text"`
	Option string       `json:"option"`
	Node   int          `json:"node"`
	Link   [2]int       `json:"link"`
	At     *[2]float64  `json:"at"` // in the unit square
	Points [][2]float64 `json:"points"`

	// FromNow makes a change of gains, noise or truth an event at the current step. Without it, the value
	// in force at that step is changed where the file gives it.
	FromNow bool `json:"fromNow"`
	// Gesture names a slider drag, which makes one event, at the step where it began.
	Gesture string `json:"gesture"`
}

// State is a valid scenario, and the step at which its run stands.
type State struct {
	Text     string
	Scenario *scenario.Scenario // as read from Text
	Step     int
	Notices  []string // what else the last change had to change, in sentences

	// Another value for the subject of the last change starts again from its origin. Repairs are
	// thus taken back, and the outcome does not depend on the values that were tried on the way.
	subject string
	origin  *State
}

// Read is the state of a scenario file at step 0.
func Read(file []byte) (State, error) { return ReadAfter(nil, file) }

// ReadAfter is [Read] for a file that is much like an earlier scenario, as [scenario.ReadAfter] is.
func ReadAfter(before *scenario.Scenario, file []byte) (State, error) {
	read, err := scenario.ReadAfter(before, file)
	if err != nil {
		return State{}, err
	}
	text, err := field.Text(file)
	return State{Text: text, Scenario: read}, err
}

// subject is the same for operations of which only the last counts, and "" for the rest.
func (o Operation) subject(before State) string {
	p := jsonc.ParsePath(o.Path)
	if isTruth(p) && !o.FromNow {
		p = begin(before).source(p, before.Step)
	} else if isTimed(p) {
		return o.Gesture
	}
	if slices.Contains([]string{"set", "enter", "choose", "graph"}, o.Op) {
		return o.Op + " " + p.String()
	}
	return ""
}

// change is an edit under way.
type change struct {
	*document
	old     *scenario.Scenario // of the text that it starts from
	shown   *scenario.Scenario // the one that the user sees
	latest  *scenario.Scenario // the last that read gave, if any
	step    int
	fromNow bool

	names   []string // of the nodes, as the noise and events now number them
	kept    []path   // what the user wrote, which no repair may touch
	notices []string
}

// Apply makes the operations as one change, with all that must follow from it. An error means
// that nothing changed.
func Apply(before State, operations ...Operation) (_ State, err error) {
	defer refusal.Catch(&err)
	origin, subject := before, ""
	if len(operations) == 1 {
		subject = operations[0].subject(before)
	}
	if subject != "" && subject == before.subject {
		origin = *before.origin
	}
	c := begin(origin)
	c.shown = before.Scenario
	for _, o := range operations {
		c.operate(o)
	}
	c.fitLists()
	read, err := c.readMending()
	if err == nil {
		read, err = c.fitGains(read)
	}
	if err != nil {
		return State{}, err
	}
	if c.Text != origin.Text {
		c.recaption(read, operations)
	}
	after := State{Text: c.Text, Scenario: read, Step: before.Step, Notices: c.notices}
	if subject != "" {
		after.subject, after.origin = subject, &State{Text: origin.Text, Scenario: origin.Scenario, Step: origin.Step}
	}
	return after, nil
}

// Unplaced is a refusal by [Apply] without its line and column, for a text that the user does not see.
func Unplaced(err error) error {
	if fault := (*field.Error)(nil); errors.As(err, &fault) {
		return errors.New(strings.TrimPrefix(fault.Path+": "+fault.Message, ": "))
	}
	return err
}

// Operations are those that make the changes of a cure or a lesson, to a state at step 0.
func Operations(changes []scenario.Change) (operations []Operation) {
	for _, change := range changes {
		o := Operation{Op: "set", Path: change.Path, Text: change.Value}
		if change.Value == "" {
			o.Op = "remove"
		}
		operations = append(operations, o)
	}
	return operations
}

func (c *change) operate(o Operation) {
	c.fromNow = o.FromNow
	switch p := jsonc.ParsePath(o.Path); o.Op {
	case "set":
		c.setJSON(p, o.Text)
	case "enter":
		c.enter(p, o.Text)
	case "remove":
		c.unset(p)
	case "append":
		c.appendEntry(p)
	case "choose":
		c.choose(p, o.Option)
	case "link", "toggleLink":
		c.switchLink(o.Link, o.Op == "toggleLink")
	case "toggleSensor":
		c.toggleSensor(o.Node)
	case "unlink":
		c.unlink(o.Link)
	case "addNode":
		c.addNode(o.At)
	case "removeNode":
		c.removeNode(o.Node)
	case "moveNode":
		c.moveNode(o.Node, o.At)
	case "keepMethod":
		c.keepMethod()
	case "draw":
		c.draw(o.Points)
	case "graph":
		c.replaceGraph(o.Text, o.Option)
	default:
		refuse("there is no operation %q", o.Op)
	}
}

func begin(state State) *change {
	return &change{document: newScenarioDocument(state.Text), old: state.Scenario, shown: state.Scenario, step: state.Step, names: state.Scenario.Graph.Names}
}

// read builds only what the last scenario that it read does not have.
func (c *change) read() (*scenario.Scenario, error) {
	read, err := scenario.ReadAfter(cmp.Or(c.latest, c.shown), []byte(c.Text))
	c.latest = cmp.Or(read, c.latest)
	return read, err
}

func (c *change) tell(format string, args ...any) {
	if notice := fmt.Sprintf(format, args...); !slices.Contains(c.notices, notice) {
		c.notices = append(c.notices, notice)
	}
}

// refuse ends [Apply] with an error. It does not return.
func refuse(format string, args ...any) { refusal.Raise(fmt.Errorf(format, args...)) }

// keep writes a value that the user asked for.
func (c *change) keep(p path, value string) {
	c.kept = append(c.kept, p)
	c.Put(p, value)
}

// isKept reports whether a change at p would touch what the user has just written.
func (c *change) isKept(p path) bool {
	return slices.ContainsFunc(c.kept, func(kept path) bool { return p.Within(kept.String()) || kept.Within(p.String()) })
}
