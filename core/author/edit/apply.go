package edit

import (
	"fmt"
	"slices"

	"hearsay/core/model/scenario"
)

// Operation is one change. Op names it, and says which other fields count:
//
//	set           Path, Text    writes the JSON value Text
//	enter         Path, Text    writes what was typed in a control; nothing means the default
//	remove        Path          brings back the default, or removes an entry or an event
//	append        Path          adds an entry to a list
//	choose        Path, Option  changes a type, keeping what still fits
//	link          Link          adds or restores a link
//	toggleLink    Link          cuts a link that carries, and links two nodes otherwise
//	toggleSensor  Node          silences a sensor, or resumes it
//	unlink        Link          removes a link from the whole run
//	addNode       At            adds a node, linked to the nearest; At may be left out
//	removeNode    Node
//	moveNode      Node, At
//	draw          Points        redraws f₀ between the ends of a stroke of [x, value]
//	graph         Text          replaces the graph by a node-link file
//
// Gains, noise, link, toggleLink and toggleSensor take effect at the current step, as events.
type Operation struct {
	Op     string       `json:"op"`
	Path   string       `json:"path"`
	Text   string       `json:"text"`
	Option string       `json:"option"`
	Node   int          `json:"node"`
	Link   [2]int       `json:"link"`
	At     *[2]float64  `json:"at"` // in the unit square
	Points [][2]float64 `json:"points"`
}

// State is a valid scenario, and the step at which its run stands.
type State struct {
	Text     string
	Scenario *scenario.Scenario // as read from Text
	Step     int
}

// Outcome is the scenario after an operation.
type Outcome struct {
	Text     string
	Scenario *scenario.Scenario
	Notices  []string // what else had to change, in sentences
}

// change is an operation under way.
type change struct {
	*document
	old  *scenario.Scenario
	step int

	kept     path // what the user wrote, which no repair may touch
	keepPast bool // the gains before the step must stay as they are
	notices  []string
}

var operations = map[string]func(*change, Operation) error{
	"set":          func(c *change, o Operation) error { return c.setJSON(parsePath(o.Path), o.Text) },
	"enter":        func(c *change, o Operation) error { return c.enter(parsePath(o.Path), o.Text) },
	"remove":       func(c *change, o Operation) error { return c.unset(parsePath(o.Path)) },
	"append":       func(c *change, o Operation) error { return c.appendEntry(parsePath(o.Path)) },
	"choose":       func(c *change, o Operation) error { return c.choose(parsePath(o.Path), o.Option) },
	"link":         func(c *change, o Operation) error { return c.switchLink(o.Link, false) },
	"toggleLink":   func(c *change, o Operation) error { return c.switchLink(o.Link, true) },
	"toggleSensor": func(c *change, o Operation) error { return c.toggleSensor(o.Node) },
	"unlink":       func(c *change, o Operation) error { return c.unlink(o.Link) },
	"addNode":      func(c *change, o Operation) error { return c.addNode(o.At) },
	"removeNode":   func(c *change, o Operation) error { return c.removeNode(o.Node) },
	"moveNode":     func(c *change, o Operation) error { return c.moveNode(o.Node, o.At) },
	"draw":         func(c *change, o Operation) error { return c.draw(o.Points) },
	"graph":        func(c *change, o Operation) error { return c.replaceGraph(o.Text) },
}

// Apply makes one change and all that must follow from it. An error means that nothing changed.
func Apply(before State, o Operation) (Outcome, error) {
	operate := operations[o.Op]
	if operate == nil {
		return Outcome{}, fmt.Errorf("there is no operation %q", o.Op)
	}
	c := begin(before)
	if err := operate(c, o); err != nil {
		return Outcome{}, err
	}
	c.fitLists()
	read, err := c.readMending()
	if err == nil {
		read, err = c.steadyGains(read)
	}
	if err != nil {
		return Outcome{}, err
	}
	c.recaption(before.Text, read, o)
	return Outcome{Text: c.text, Scenario: read, Notices: c.notices}, nil
}

func begin(state State) *change {
	return &change{document: newScenarioDocument(state.Text), old: state.Scenario, step: state.Step}
}

func (c *change) read() (*scenario.Scenario, error) { return scenario.Read([]byte(c.text)) }

func (c *change) tell(format string, args ...any) {
	if notice := fmt.Sprintf(format, args...); !slices.Contains(c.notices, notice) {
		c.notices = append(c.notices, notice)
	}
}

// put is set for a path that is known to have a place.
func (d *document) put(p path, value string) {
	if err := d.set(p, value); err != nil {
		panic(err)
	}
}
