package edit

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// event is an entry of "events".
type event struct {
	gjson.Result
	path path
	step int
}

// events are in the order in which they take effect, so that event i begins phase i + 1.
func (d *document) events() (events []event) {
	for i, entry := range d.Get(eventsPath).Array() {
		events = append(events, event{entry, eventsPath.To(i), int(entry.Get("step").Int())})
	}
	slices.SortStableFunc(events, func(a, b event) int { return a.step - b.step })
	return events
}

func (d *document) eventsUpTo(step int) []event {
	return slices.DeleteFunc(d.events(), func(e event) bool { return e.step > step })
}

// reviseEvents lets revise change the document. Each change copies the text, so a long list
// of events is revised apart, an event at a time, and written anew without its comments.
func (d *document) reviseEvents(revise func(*document)) {
	const mostInPlace = 100
	entries := d.Get(eventsPath).Array()
	if len(entries) <= mostInPlace {
		revise(d)
		return
	}
	var revised []string
	for _, entry := range entries {
		alone := newDocument(`{"events": [` + entry.Raw + `]}`)
		if revise(alone); alone.Get(eventsPath).Exists() {
			revised = append(revised, alone.Get(eventsPath.To(0)).Raw)
		}
	}
	d.Put(eventsPath, "[]")
	revise(d)
	d.Put(eventsPath, list(revised))
}

// eventNow is the event that takes a change at the current step, made if need be, and the phase
// that leads up to it. Changes at one step share an event, unless its label says what it is.
func (c *change) eventNow() (path, *scenario.Phase) {
	if c.step > 0 && c.step == c.old.Steps {
		c.tell("The run has ended, so this change waits for more steps. Go back to make it earlier.")
	}
	past := c.eventsUpTo(c.step)
	if last := len(past) - 1; last >= 0 && past[last].step == c.step && !past[last].Get("label").Exists() {
		return past[last].path, &c.old.Phases[last]
	}
	p := eventsPath.To(len(c.Get(eventsPath).Array()))
	c.Put(p, `{"step": `+strconv.Itoa(c.step)+`}`)
	return p, &c.old.Phases[len(past)]
}

// switchLink links two nodes from this step on or, if mayCut and they are linked, cuts their link.
func (c *change) switchLink(ends [2]int, mayCut bool) {
	link := c.checkLink(ends)
	linked := hasEdge(c.old.PhaseAt(c.step).Edges, link)
	if linked && !mayCut {
		return
	}
	known := slices.ContainsFunc(c.old.Phases, func(p scenario.Phase) bool { return p.Step <= c.step && hasEdge(p.Edges, link) })
	entry := numbers(float64(link.I), float64(link.J))
	if !known {
		entry = writeEdge(c.listing().typical(link))
	}
	now, before := c.eventNow()
	c.switchIn(now, [2]string{scenario.Link, scenario.Cut}, entry, hasEdge(before.Edges, link), !linked, func(given gjson.Result) bool { return linkOf(c.old.Graph, given) == link })
}

func (c *change) toggleSensor(node int) {
	c.checkNode(node)
	silent := c.old.PhaseAt(c.step).Silent[node]
	now, before := c.eventNow()
	c.switchIn(now, [2]string{scenario.Resume, scenario.Silence}, strconv.Itoa(node), !before.Silent[node], silent, func(given gjson.Result) bool { return int(given.Int()) == node })
}

// switchIn makes an event turn a link or a sensor on or off, with the verbs for the two. It
// replaces what the event said of it, and says nothing if it was that way already.
func (d *document) switchIn(event path, verbs [2]string, entry string, wasOn, on bool, names func(gjson.Result) bool) {
	var stale []path
	for _, verb := range verbs {
		for i, given := range d.Get(event.To(verb)).Array() {
			if names(given) {
				stale = append(stale, event.To(verb, i))
			}
		}
	}
	if wasOn != on {
		p := event.To(verbs[1])
		if on {
			p = event.To(verbs[0])
		}
		d.Put(p.To(len(d.Get(p).Array())), entry)
	}
	for _, p := range slices.Backward(stale) {
		d.removeWithEmpty(p)
	}
}

// linkOf is the link of g that an entry [i, j, …] names, without its weight.
func linkOf(g *network.Graph, entry gjson.Result) network.Edge {
	return g.Edge(int(entry.Get("0").Int()), int(entry.Get("1").Int()), 0)
}

func hasEdge(edges []network.Edge, link network.Edge) bool {
	_, found := slices.BinarySearchFunc(edges, link, network.CompareEdges)
	return found
}
