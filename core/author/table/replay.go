package table

import (
	"fmt"
	"math"
	"slices"

	"hearsay/core/base/calendar"
	"hearsay/core/base/wording"
	"hearsay/core/model/network"
)

// station is one place's readings, with one for each time of its replay: NaN where there is none.
type station struct {
	name     string
	place    [2]float64
	readings []float64
}

// replay is a sensor network's record, in time order.
type replay struct {
	times          []float64
	nodes, heldOut []station
}

// arrangeReplay sorts the readings by station and time, and holds whole stations out.
func (d *Data) arrangeReplay() {
	firsts := d.firstReadings()
	if d.replay = (&replay{times: d.replayTimes()}); len(d.replay.times)*len(firsts) > 8*MaxRows {
		refuse(0, "the stations were read at too many different times to be replayed together; use a shorter stretch of the record")
	}
	stations := d.tabulate(firsts)

	held := make([]bool, len(stations))
	for r := range d.spreadOver(firsts, min(int(math.Round(d.choice.HoldOut*float64(len(firsts)))), len(firsts)/2)) {
		held[r.node] = true
	}
	for i, s := range stations {
		if held[i] {
			d.replay.heldOut = append(d.replay.heldOut, s)
		} else {
			d.replay.nodes = append(d.replay.nodes, s)
		}
	}
	for i := range d.rows {
		if r := &d.rows[i]; held[r.node] {
			r.node, d.HeldOut = heldOut, d.HeldOut+1
		}
	}
	d.Nodes = len(d.replay.nodes)
	d.guessClock()
	d.Notes = slices.Insert(d.Notes, 0, d.summary(d.replay.source()))
}

func (r *replay) source() string {
	return fmt.Sprintf(" from %s at %s", wording.Count(len(r.nodes), "station"), wording.Count(len(r.times), "time"))
}

// firstReadings are those of each station, which must stay in one place.
func (d *Data) firstReadings() []*row {
	firsts := make([]*row, len(d.names))
	for i := range d.rows {
		r := &d.rows[i]
		if first := firsts[r.node]; first == nil {
			firsts[r.node] = r
		} else if [2]float64(first.numbers[:]) != [2]float64(r.numbers[:]) {
			refuse(r.line, "the station %s is not where line %d has it; give it one place, or choose no column of names, so that each place is a station",
				quote(d.names[r.node]), first.line)
		}
	}
	return firsts
}

// replayTimes are the times of the readings. Where stations do not read together, so that most of the
// table would be empty, one time stands for all those within a station's usual interval after it.
func (d *Data) replayTimes() []float64 {
	own := make([][]float64, len(d.names))
	for _, r := range d.rows {
		own[r.node] = append(own[r.node], r.numbers[timeAt])
	}
	times := distinct(slices.Concat(own...))
	if len(times)*len(own) <= 3*len(d.rows) {
		return times
	}
	var gaps []float64
	for _, list := range own {
		gaps = append(gaps, gapsOf(distinct(list))...)
	}
	interval, kept := 0.99*median(gaps), times[:1]
	for _, t := range times {
		if t > kept[len(kept)-1]+interval {
			kept = append(kept, t)
		}
	}
	return kept
}

// tabulate puts each reading under the latest time that is not after it, and averages those that meet.
func (d *Data) tabulate(firsts []*row) []station {
	times, stations, counts := d.replay.times, make([]station, len(firsts)), make([][]float64, len(firsts))
	for i, first := range firsts {
		stations[i], counts[i] = station{d.names[i], [2]float64(first.numbers[:]), make([]float64, len(times))}, make([]float64, len(times))
	}
	merged := 0
	for _, r := range d.rows {
		at, exact := slices.BinarySearch(times, r.numbers[timeAt])
		if !exact {
			at--
		}
		stations[r.node].readings[at] += r.numbers[valueAt]
		if counts[r.node][at]++; counts[r.node][at] > 1 {
			merged++
		}
	}
	for i, s := range stations {
		for at := range s.readings {
			s.readings[at] /= counts[i][at] // 0/0 where there is none
		}
	}
	if merged > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("Averaged %s with another of the same station and time.", wording.Count(merged, "reading")))
	}
	return stations
}

// guessClock gives plain numbers the unit that their column is named for, or reads them as Unix times.
func (d *Data) guessClock() {
	if d.scales[timeAt].IsTime() {
		return
	}
	times, words := d.replay.times, wordsOf(d.labels[timeAt])
	for _, unit := range calendar.Units {
		if slices.Contains(words, string(unit)) || slices.Contains(words, string(unit)+"s") || slices.Contains(words, unit.Symbol()) {
			d.scales[timeAt] = calendar.Scale{Unit: unit}
		}
	}
	switch first, last := times[0], times[len(times)-1]; {
	case d.scales[timeAt].Unit == calendar.Year && first > 1000 && last < 10_000:
		d.scales[timeAt], _ = calendar.Year.From("0000-01-01")
	case first > 5e8 && last < 4e9:
		d.scales[timeAt], _ = calendar.Second.From("1970-01-01")
	}
}

// positions are the nodes' places, with degrees of longitude shortened to their true length.
func (d *Data) positions() [][2]float64 {
	stretch := 1.0
	isNamed := func(axis int, prefixes ...string) bool {
		return slices.ContainsFunc(wordsOf(d.labels[axis]), func(word string) bool { return slices.Contains(prefixes, word[:min(3, len(word))]) })
	}
	if lo, hi := d.extent(1); isNamed(0, "lon", "lng") && isNamed(1, "lat") && -90 <= lo && hi <= 90 {
		stretch = wording.Round(math.Cos((lo+hi)/2*math.Pi/180), 3)
	}
	var points [][2]float64
	for _, s := range d.replay.nodes {
		points = append(points, [2]float64{wording.Round(s.place[0]*stretch, 12), s.place[1]})
	}
	return points
}

// linkByDistance links each point to its nearest few, and then each separate part to the nearest other.
func linkByDistance(points [][2]float64) []network.Edge {
	const neighbours = 6
	var edges []network.Edge
	link := func(i, j int) { edges = append(edges, network.Edge{I: min(i, j), J: max(i, j), Weight: 1}) }
	nearest := func(i int, barred []bool) (best int, least float64) {
		least = math.Inf(1)
		for j, q := range points {
			if dx, dy := q[0]-points[i][0], q[1]-points[i][1]; !barred[j] && float64(dx*dx)+float64(dy*dy) < least {
				best, least = j, float64(dx*dx)+float64(dy*dy) // unfused, so that every machine links the same pairs
			}
		}
		return best, least
	}
	barred := make([]bool, len(points))
	for i := range points {
		clear(barred)
		barred[i] = true
		for range min(neighbours, len(points)-1) {
			j, _ := nearest(i, barred)
			barred[j] = true
			link(i, j)
		}
	}
	for parts := network.Components(len(points), edges); len(parts) > 1; parts = network.Components(len(points), edges) {
		for _, part := range parts {
			clear(barred)
			for _, i := range part {
				barred[i] = true
			}
			from, to, least := 0, 0, math.Inf(1)
			for _, i := range part {
				if j, distance := nearest(i, barred); distance < least {
					from, to, least = i, j, distance
				}
			}
			link(from, to)
		}
	}
	slices.SortFunc(edges, network.CompareEdges)
	return slices.Compact(edges)
}

// distinct sorts xs, and drops its repeats.
func distinct(xs []float64) []float64 {
	slices.Sort(xs)
	return slices.Compact(xs)
}

func gapsOf(sorted []float64) (gaps []float64) {
	for i := 1; i < len(sorted); i++ {
		gaps = append(gaps, sorted[i]-sorted[i-1])
	}
	return gaps
}

// median sorts xs. That of none is 0.
func median(xs []float64) float64 {
	if len(xs) == 0 {
		return 0
	}
	slices.Sort(xs)
	return xs[len(xs)/2]
}
