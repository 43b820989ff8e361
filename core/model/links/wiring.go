package links

import "hearsay/core/base/vec"

// wiring is the arcs, laid out as the stencils that make an update in one pass. A node's head
// takes its own vector, its innovation and two neighbours. Each tail adds three more, the third
// in the place of the innovation. A place with no neighbour has weight zero.
type wiring struct {
	heads, tails     []vec.Stencil
	mixer, tailMixer vec.Mixer  // tailMixer holds the third neighbour of each tail
	places           []*float64 // where the weight of each arc goes
	loaded           direction
}

// direction says whose degree an arc adds to.
type direction int

const (
	nothing direction = iota // the stencils are out of date
	pulling                  // the node that hears
	pushing                  // the node that sends
)

func newWiring(nodes, dim int, arcs []Arc) wiring {
	w := wiring{heads: make([]vec.Stencil, nodes), places: make([]*float64, len(arcs))}
	heard, firstTail := make([]int, nodes), make([]int, nodes)
	for _, arc := range arcs {
		heard[arc.To]++
	}
	for i, count := range heard {
		own := i * dim
		w.heads[i], firstTail[i] = vec.Stencil{Own: own, Neighbours: [2]int{own, own}}, len(w.tails)
		for range count / 3 {
			w.tails = append(w.tails, w.heads[i])
		}
	}
	w.mixer = vec.Mixer{Length: dim, Pushes: make([]float64, nodes), Starts: make([]int, nodes)}
	w.tailMixer = vec.Mixer{Length: dim, Pushes: make([]float64, len(w.tails)), Starts: make([]int, len(w.tails))}

	clear(heard)
	for a, arc := range arcs {
		n := heard[arc.To]
		heard[arc.To]++
		var start *int
		switch tail, place := firstTail[arc.To]+(n-2)/3, (n-2)%3; {
		case n < 2:
			start, w.places[a] = &w.heads[arc.To].Neighbours[n], &w.heads[arc.To].Weights[n]
		case place < 2:
			start, w.places[a] = &w.tails[tail].Neighbours[place], &w.tails[tail].Weights[place]
		default:
			start, w.places[a] = &w.tailMixer.Starts[tail], &w.tailMixer.Pushes[tail]
		}
		*start = arc.From * dim
	}
	return w
}

// load writes the arcs' weights into the stencils.
func (w *wiring) load(arcs []Arc, how direction) {
	for i := range w.heads {
		w.heads[i].Degree = 0
	}
	for a, arc := range arcs {
		node := arc.To
		if how == pushing {
			node = arc.From
		}
		*w.places[a] = arc.Weight
		w.heads[node].Degree += arc.Weight
	}
	w.loaded = how
}

// mix sets dstᵢ = (1 − b·degreeᵢ) ownᵢ + innovationᵢ + b Σⱼ aᵢⱼ othersⱼ.
func (w *wiring) mix(dst, own, others []float64, b float64, plus *Innovation) {
	m := &w.mixer
	m.Dst, m.Own, m.Others, m.B = dst, own, others, b
	if plus == nil || plus.Gain == 0 {
		m.Directions, m.A = own, 0
		clear(m.Pushes)
		clear(m.Starts)
		m.Mix(w.heads)
	} else {
		m.A = plus.Gain
		for first, count := 0, 0; first < len(w.heads); first += count {
			count, m.Directions = plus.Sensors.Innovations(first, plus.Estimates[first*m.Length:], m.Pushes[:len(w.heads)-first], m.Starts)
			if plus.Silent != nil {
				dropSilent(m.Pushes[:count], plus.Silent[first:])
			}
			m.Mix(w.heads[first:][:count])
		}
	}
	if len(w.tails) == 0 || b == 0 {
		return
	}
	m = &w.tailMixer
	m.Dst, m.Own, m.Others, m.Directions, m.A, m.B = dst, dst, others, others, b, b
	m.Mix(w.tails)
}

func dropSilent(pushes []float64, silent []bool) {
	for i := range pushes {
		if silent[i] {
			pushes[i] = 0
		}
	}
}

// Keep sets dst to m plus an innovation, with nothing sent. dst may be m.
func (l *Links) Keep(dst, m []float64, plus *Innovation) {
	l.wiring.mix(dst, m, m, 0, plus)
}
