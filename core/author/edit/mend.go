package edit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// readMending reads the text. A setting that the change has left unfit starts afresh: the reader's
// refusal says which, so no rule is written twice. No setting is repaired a second time.
func (c *change) readMending() (*scenario.Scenario, error) {
	mended, listed := map[string]bool{}, c.old.ComparisonNames()
	for {
		read, err := c.read()
		var refusal *field.Error
		if !errors.As(err, &refusal) {
			return read, err
		}
		p := jsonc.ParsePath(refusal.Path)
		if at, isEntry := comparisonAt(p); isEntry && !c.isKept(p) && at < len(listed) {
			c.tell("The comparison “%s” was removed: %s. Undo brings it back.", listed[at], refusal.Message)
			c.removeWithEmpty(p)
			listed = slices.Delete(listed, at, at+1)
		} else if !c.mend(p, mended) {
			return nil, err
		}
	}
}

// mend resets the innermost setting around p that has not been mended yet, if it may.
func (c *change) mend(p path, mended map[string]bool) bool {
	// Data and formulas are work that a mere number must not undo.
	isNumber := slices.ContainsFunc(c.kept, func(kept path) bool { return kept.Last() != "type" })
	if isEventTruth(p) {
		isWork := isNumber && c.Get(p[:3]).Type == gjson.String
		return !isWork && !c.isKept(p[:3]) && c.dropFromEvents(inEvent(truthPath))
	}
	if p.Within("events") && !mended["events"] {
		mended["events"] = true
		c.fitCuts()
		return true
	}
	for ; len(p) >= 2 && !p.Within("events") && !c.isKept(p); p = p[:len(p)-1] {
		if jsonc.IsPosition(p.Last()) || mended[p.String()] {
			continue
		}
		r, _ := c.ruleAt(p)
		if shown := r.form(c.Get(p))["x-show"].Str; r == nil || shown == "summary" || shown == "formula" && isNumber {
			return false
		}
		if mended[p.String()] = true; c.reset(p) {
			c.startAfresh(r)
			return true
		}
	}
	return false
}

// reset gives the setting at p its default, or its starting value if it has none, and says so.
func (c *change) reset(p path) (changed bool) {
	r, holder := c.ruleAt(p)
	old, text := c.Get(p), c.Text
	if !holder.requires(p.Last()) {
		c.Remove(p)
	} else if start := c.start(r, p); start != "" {
		c.Put(p, start)
	}
	if c.Text == text {
		return false
	}
	from, to := "", "the default"
	if brief := briefly(old); brief != "" {
		from = " from " + brief
	}
	if now := c.Get(p); now.Exists() {
		to = cmp.Or(briefly(now), "a fresh start")
	}
	c.tell("%s no longer fitted, and went%s to %s.", r.title(), from, to)
	return true
}

// briefly is a value as its control shows it, or "" if that is too long for a sentence.
func briefly(value gjson.Result) string {
	if len(value.Raw) > 60 || strings.Contains(value.Raw, "{") {
		return ""
	}
	return "“" + strings.ReplaceAll(formatTyped(value), "\n", "; ") + "”"
}

// fitCuts removes the cuts of links that the network has never had.
func (c *change) fitCuts() {
	c.spellOut()
	seed := orDefault(c.Get(path{"seed"}), scenarioRule().child("seed")).Int()
	g, err := field.Read([]byte(c.Get(graphPath).Raw), func(root field.Value) *network.Graph { return network.Read(root, seed) })
	if err != nil {
		return
	}
	addedAt := map[network.Edge]int{}
	for _, e := range slices.Backward(c.events()) {
		for _, entry := range e.Get(scenario.Link).Array() {
			addedAt[linkOf(g, entry)] = e.step
		}
	}
	c.dropMentions(func(m mention) bool {
		step, added := addedAt[linkOf(g, m.Result)]
		return m.verb() == scenario.Cut && !hasEdge(g.Edges, linkOf(g, m.Result)) && (!added || step >= m.step)
	})
}
