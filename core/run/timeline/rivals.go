package timeline

import (
	"fmt"
	"slices"

	"hearsay/core/model/learner"
	"hearsay/core/model/problem"
	"hearsay/core/model/scenario"
)

// PinBytes is the room that the limit on state keeps for pinned runs.
const PinBytes = 8 << 20

// rival is another method's run on the same data.
type rival struct {
	*track
	name   string
	colour int
}

// Compare runs these types of learner beside the scenario and the comparisons that it lists. They
// catch up in the next seek. A name that is no learner's changes nothing. [Timeline.LeftOut] has
// those that cannot run here.
func (t *Timeline) Compare(names ...string) error {
	var asked []string
	for _, name := range names {
		if _, err := learner.Named(name); err != nil {
			return fmt.Errorf("cannot compare: %w", err)
		}
		if !slices.Contains(asked, name) {
			asked = append(asked, name)
		}
	}
	t.asked = asked
	t.chooseRivals()
	return nil
}

// LeftOut says, for each learner that was asked for and is not running, why not.
func (t *Timeline) LeftOut() []string { return t.leftOut }

// chooseRivals keeps each rival's run for as far as it still holds.
func (t *Timeline) chooseRivals() {
	s, old := t.Scenario(), t.rivals
	t.rivals, t.leftOut = nil, nil
	bytes := s.Bytes() + PinBytes
	type entry struct {
		scenario.Comparison
		colour int
	}
	var entries []entry
	for i, listed := range s.Comparisons {
		bytes, entries = bytes+listed.Bytes(), append(entries, entry{listed, i})
	}
	for _, name := range t.asked {
		other, err := s.WithLearner(name)
		if err == nil && bytes+other.Bytes() > problem.MaxBytes {
			err = fmt.Errorf("the run with its comparisons and pins would need %s", problem.PastLimit(bytes+other.Bytes()))
		}
		if err != nil {
			t.leftOut = append(t.leftOut, fmt.Sprintf("The comparison with %q is left out: %v.", name, err))
			continue
		}
		bytes, entries = bytes+other.Bytes(), append(entries, entry{other, other.Learner.Rank - 1})
	}
	for _, e := range entries {
		// One checkpoint budget serves all comparisons.
		next, budget := rival{name: e.Name, colour: e.colour}, checkpointBudget/len(entries)
		if at := slices.IndexFunc(old, func(r rival) bool { return r.name == e.Name }); at >= 0 {
			next.track = old[at].revised(e.Scenario, budget)
			old = slices.Delete(old, at, at+1)
		} else {
			next.track = newTrack(e.Scenario, budget)
		}
		t.rivals = append(t.rivals, next)
	}
}
