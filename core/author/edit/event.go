package edit

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"hearsay/core/base/wording"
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
	for i, entry := range d.get(eventsPath).Array() {
		events = append(events, event{entry, eventsPath.to(i), int(entry.Get("step").Int())})
	}
	slices.SortStableFunc(events, func(a, b event) int { return a.step - b.step })
	return events
}

func (d *document) eventsUpTo(step int) []event {
	return slices.DeleteFunc(d.events(), func(e event) bool { return e.step > step })
}

// reviseEvents lets revise change the events. Each change copies the text, so a long list is
// revised an event at a time and written anew, without its comments.
func (d *document) reviseEvents(revise func(*document)) {
	const mostInPlace = 100
	entries := d.get(eventsPath).Array()
	if len(entries) <= mostInPlace {
		revise(d)
		return
	}
	var revised []string
	for _, entry := range entries {
		alone := newDocument(`{"events": [` + entry.Raw + `]}`)
		if revise(alone); alone.get(eventsPath).Exists() {
			revised = append(revised, alone.get(eventsPath.to(0)).Raw)
		}
	}
	d.put(eventsPath, list(revised))
}

// inEvents are the paths of the events' own values at p, where they have one.
func (d *document) inEvents(p path) (paths []path) {
	for i, entry := range d.get(eventsPath).Array() {
		if entry.Get(p.String()).Exists() {
			paths = append(paths, append(eventsPath.to(i), p...))
		}
	}
	return paths
}

// eventAt is the path of the event that takes a change at a step, made if need be. Changes at one
// step share an event, unless its label says what it is.
func (d *document) eventAt(step int) path {
	if past := d.eventsUpTo(step); len(past) > 0 {
		if last := past[len(past)-1]; last.step == step && !last.Get("label").Exists() {
			return last.path
		}
	}
	p := eventsPath.to(len(d.get(eventsPath).Array()))
	d.put(p, `{"step": `+strconv.Itoa(step)+`}`)
	return p
}

// eventNow is the event of the current step, and the phase that leads up to it.
func (c *change) eventNow() (path, *scenario.Phase) {
	if c.keepPast = c.step > 0; c.keepPast && c.step == c.old.Steps {
		c.tell("The run has ended, so this change waits for more steps. Go back to make it earlier.")
	}
	p := c.eventAt(c.step)
	return p, &c.old.Phases[len(c.eventsUpTo(c.step))-1]
}

// timedPath is where a change of gains or noise is written: at step 0 in the file's own keys, and
// else in an event. An event's noise replaces all that came before, so it starts as a copy.
func (c *change) timedPath(p path) path {
	if c.isOwnKeyInForce(p[0], c.step) {
		return p
	}
	noise := c.noiseAfter(c.eventsUpTo(c.step))
	at, _ := c.eventNow()
	if p.within("noise") {
		c.put(at.to("noise"), noise)
	}
	return append(at, p...)
}

// isOwnKeyInForce reports whether step is 0, and no event there overrides the key.
func (d *document) isOwnKeyInForce(key string, step int) bool {
	return step == 0 && !slices.ContainsFunc(d.eventsUpTo(0), func(e event) bool { return e.Get(key).Exists() })
}

func (d *document) noiseAfter(events []event) string {
	noise := orDefault(d.get(noisePath), scenarioRule().child("noise"))
	for _, e := range events {
		if e.Get("noise").Exists() {
			noise = e.Get("noise")
		}
	}
	return noise.Raw
}

// dropIdleChanges removes from the current event the gains and noise that are in force anyway,
// so that a change taken back leaves no trace.
func (c *change) dropIdleChanges() {
	past := c.eventsUpTo(c.step)
	if !c.keepPast || len(past) == 0 || past[len(past)-1].step != c.step || past[len(past)-1].Get("label").Exists() {
		return
	}
	now, before := past[len(past)-1], gjson.Parse(writeGains(c.old.Phases[len(past)-1].Gains, wording.Exact))
	var idle []path
	for _, p := range []string{"a.scale", "a.offset", "a.power", "b.scale", "b.offset", "b.power"} {
		if given := now.Get("gains." + p); given.Type == gjson.Number && given.Num == before.Get(p).Num {
			idle = append(idle, append(now.path.to("gains"), parsePath(p)...))
		}
	}
	if string(pretty.Ugly([]byte(now.Get("noise").Raw))) == string(pretty.Ugly([]byte(c.noiseAfter(past[:len(past)-1])))) {
		idle = append(idle, now.path.to("noise"))
	}
	for _, p := range idle {
		c.removeWithEmpty(p)
	}
}

// switchLink links two nodes from this step on or, if mayCut and they are linked, cuts their link.
func (c *change) switchLink(ends [2]int, mayCut bool) error {
	link, err := c.checkLink(ends)
	if err != nil {
		return err
	}
	linked := hasEdge(c.old.PhaseAt(c.step).Edges, link)
	if linked && !mayCut {
		return nil
	}
	known := slices.ContainsFunc(c.old.Phases, func(p scenario.Phase) bool { return p.Step <= c.step && hasEdge(p.Edges, link) })
	if !known && c.step == 0 && c.isListed() {
		g := c.listing()
		g.add(link)
		c.put(graphPath, g.String())
		return nil
	}
	entry := numbers(float64(link.I), float64(link.J))
	if !known {
		entry = writeEdge(c.listing().typical(link))
	}
	now, before := c.eventNow()
	c.switchIn(now, [2]string{"link", "cut"}, entry, hasEdge(before.Edges, link), !linked, func(given gjson.Result) bool { return joins(given, link) })
	return nil
}

func (c *change) toggleSensor(node int) error {
	if err := c.checkNode(node); err != nil {
		return err
	}
	silent := c.old.PhaseAt(c.step).Silent[node]
	now, before := c.eventNow()
	c.switchIn(now, [2]string{"resume", "silence"}, strconv.Itoa(node), !before.Silent[node], silent, func(given gjson.Result) bool { return int(given.Int()) == node })
	return nil
}

// switchIn makes an event turn a link or a sensor on or off, with the verbs for the two. It
// replaces what the event said of it, and says nothing if it was that way already.
func (d *document) switchIn(event path, verbs [2]string, entry string, wasOn, on bool, names func(gjson.Result) bool) {
	var stale []path
	for _, verb := range verbs {
		for i, given := range d.get(event.to(verb)).Array() {
			if names(given) {
				stale = append(stale, event.to(verb, i))
			}
		}
	}
	if wasOn != on {
		p := event.to(verbs[1])
		if on {
			p = event.to(verbs[0])
		}
		d.put(p.to(len(d.get(p).Array())), entry)
	}
	d.removeAll(stale)
}

// removeAll removes values whose paths are in the order of the text.
func (d *document) removeAll(paths []path) {
	for _, p := range slices.Backward(paths) {
		d.removeWithEmpty(p)
	}
}

// joins reports whether an entry [i, j, …] is the link.
func joins(entry gjson.Result, link network.Edge) bool {
	i, j := int(entry.Get("0").Int()), int(entry.Get("1").Int())
	return min(i, j) == link.I && max(i, j) == link.J
}

func hasEdge(edges []network.Edge, link network.Edge) bool {
	_, found := slices.BinarySearchFunc(edges, link, network.CompareEdges)
	return found
}
