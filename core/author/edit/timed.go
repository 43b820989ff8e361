package edit

import (
	"slices"

	"github.com/tidwall/gjson"
)

// isTimed reports whether an event can change the setting at p.
func isTimed(p path) bool { return p.Within("gains") || p.Within("noise") || isTruth(p) }

func isTruth(p path) bool { return p.Within(truthPath.String()) }

func isEventTruth(p path) bool { return len(p) > 2 && p.Within("events") && p[2] == truthPath.Last() }

// inEvent is the place of a timed setting within an event.
func inEvent(p path) path {
	if isTruth(p) {
		return p[1:]
	}
	return p
}

// sets reports whether e overrides the timed setting at p. An event's gains replace only the keys
// that they give, and its noise or truth replaces the whole.
func (e event) sets(p path) bool {
	if p = inEvent(p); !p.Within("gains") {
		p = p[:1]
	}
	return e.Get(p.String()).Exists()
}

// source is where the file gives the value of a timed setting that is in force at a step.
func (d *document) source(p path, step int) path {
	for _, e := range slices.Backward(d.eventsUpTo(step)) {
		if e.sets(p) {
			return slices.Concat(e.path, inEvent(p))
		}
	}
	return p
}

func (c *change) noiseInForce() string {
	return orDefault(c.Get(c.source(noisePath, c.step)), scenarioRule().child("noise")).Raw
}

func (c *change) truthInForce() gjson.Result { return c.Get(c.source(truthPath, c.step)) }

// timedPath is where a change of gains, noise or truth is written. It says so if events bound the change.
func (c *change) timedPath(p path) path {
	name := inEvent(p)[0]
	if c.fromNow && c.step > 0 {
		whole := map[string]string{"noise": c.noiseInForce(), "truth": c.truthInForce().Raw}[name]
		at, _ := c.eventNow()
		if whole != "" {
			c.Put(at.To(name), whole)
		}
		return slices.Concat(at, inEvent(p))
	}
	at, events := c.source(p, c.step), c.events()
	if at.Within("events") {
		c.tell("The event at step %d sets the %s in force, so the change went to that event.", c.Get(at[:2].To("step")).Int(), name)
	}
	if i := slices.IndexFunc(events, func(e event) bool { return e.step > c.step && e.step < c.old.Steps && e.sets(p) }); i >= 0 {
		c.tell("The event at step %d sets the %s anew, so the change holds only until then.", events[i].step, name)
	}
	return at
}

// dropFromEvents removes the setting at p within every event, and says so.
func (c *change) dropFromEvents(p path) (changed bool) {
	text := c.Text
	c.reviseEvents(func(d *document) {
		for i := range slices.Backward(d.Get(eventsPath).Array()) {
			if at := slices.Concat(eventsPath.To(i), p); d.Get(at).Exists() {
				d.removeWithEmpty(at)
			}
		}
	})
	if c.Text != text {
		c.tell("The events no longer change the %s.", p.Last())
	}
	return c.Text != text
}
