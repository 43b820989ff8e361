package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"hearsay/core/base/random"
	"hearsay/core/base/wording"
)

// mostHeldOut keeps the error quick to measure at every frame.
const mostHeldOut = 2000

// training lists the rows that are not held out, in the file's order.
func (d *Data) training() (rows []*row) {
	for i := range d.rows {
		if d.rows[i].node != heldOut {
			rows = append(rows, &d.rows[i])
		}
	}
	return rows
}

// sortBy orders rows by one of their numbers. It sorts copies of that number, since following
// each pointer would miss the cache.
func sortBy(rows []*row, slot int) {
	type keyed struct {
		key float64
		*row
	}
	list := make([]keyed, len(rows))
	for i, r := range rows {
		list[i] = keyed{r.numbers[slot], r}
	}
	slices.SortFunc(list, func(a, b keyed) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return cmp.Or(slices.Compare(a.numbers[:], b.numbers[:]), a.node-b.node)
	})
	for i, entry := range list {
		rows[i] = entry.row
	}
}

// holdOut keeps back a share of the rows, but leaves every node one.
func (d *Data) holdOut() {
	rows, left := d.training(), make([]int, len(d.names)+1)
	for _, r := range rows {
		left[r.node]++
	}
	for r := range d.spreadOver(rows, min(int(d.choice.HoldOut*float64(len(rows))), mostHeldOut)) {
		if left[r.node] > 1 {
			left[r.node]--
			r.node = heldOut
			d.HeldOut++
		}
	}
}

// spreadOver picks one random row from each of so many runs of neighbours in x, so that the error is
// measured over the whole domain. On a line it spares the outermost two: without them the domain would
// run past what is learnt from, and the curve would fall away at its end.
func (d *Data) spreadOver(rows []*row, runs int) iter.Seq[*row] {
	sortBy(rows, 0)
	return func(yield func(*row) bool) {
		stream := random.NewKey(d.choice.Seed, "held-out").At(0)
		for i := range runs {
			from, to := i*len(rows)/runs, (i+1)*len(rows)/runs
			at := from + stream.Below(to-from)
			if inner := min(max(at, 1), len(rows)-2); d.axes == 1 && from <= inner && inner < to {
				at = inner
			}
			if !yield(rows[at]) {
				return
			}
		}
	}
}

// deal gives each training row its node.
func (d *Data) deal() {
	rows := d.training()
	switch {
	case d.choice.Assign == ByColumn:
		d.Nodes = len(d.names)
	case d.Nodes > len(rows):
		refuse(0, "%s cannot share %s; use fewer nodes", wording.Count(d.Nodes, "node"), wording.Count(len(rows), "row"))
	case d.choice.Assign == InTurn:
		for i, r := range rows {
			r.node = i % d.Nodes
		}
	default:
		d.split(rows, 0, d.Nodes, 0)
	}
}

// split shares rows among count nodes from first on, by halving along each axis in turn.
func (d *Data) split(rows []*row, first, count, axis int) {
	if count == 1 {
		for _, r := range rows {
			r.node = first
		}
		return
	}
	sortBy(rows, axis)
	half, next := count/2, (axis+1)%d.axes
	cut := len(rows) * half / count
	d.split(rows[:cut], first, half, next)
	d.split(rows[cut:], first+half, count-half, next)
}

// refuseLookalikes refuses two nodes that may be one, typed in two ways.
func (d *Data) refuseLookalikes() {
	seen := map[string]string{}
	for _, name := range d.names {
		key := strings.ToLower(strings.TrimSuffix(name, "."))
		if other, found := seen[key]; found {
			refuse(0, "the nodes %s and %s may be one; spell them alike, or rename one of them", quote(other), quote(name))
		}
		seen[key] = name
	}
}
