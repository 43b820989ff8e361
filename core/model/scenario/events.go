package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/stream"
)

// Limits on events. Each that changes links holds its own list of edges.
const (
	MaxEvents     = 10_000
	maxEventEdges = 5_000_000
)

// lawValues is the size of the [stream.Law] that an event with noise holds for each node.
const lawValues = 5

// The keys by which an event switches links and sensors.
const Cut, Link, Silence, Resume = "cut", "link", "silence", "resume"

var (
	eventsKey = key.List("events", "Events", "Changes that take effect at a given step.", eventKey).Length(0, MaxEvents).Show(key.Never)
	eventKey  = key.Object("", "Event", "It first affects the update from its step to the next.",
		stepKey, labelKey, gainsKey.Help("The keys given change, and the others stay."), stream.NoiseKey, truthKey, cutKey, linkKey, silenceKey, resumeKey)

	stepKey    = key.Int("step", "Step", "When it takes effect.").Between(0, MaxSteps).Required()
	labelKey   = key.Text("label", "Label", "Shown on the timeline. Left out, a summary of the changes.")
	cutKey     = key.List(Cut, "Cut", "Links that stop carrying.", key.ListOf(network.NodeKey).Length(2, 2))
	linkKey    = key.List(Link, "Link", "Links to add, reweight or restore: node, node and perhaps a weight.", key.Tuple(2, network.NodeKey, network.NodeKey, key.Real.Above(0)))
	silenceKey = key.List(Silence, "Silence", "Nodes whose sensors stop.", network.NodeKey)
	resumeKey  = key.List(Resume, "Resume", "Nodes whose sensors start again.", network.NodeKey)
)

type event struct {
	field.Object
	step, index int // index is its place in the file
}

// readPhases makes a phase of each event, all but its gains and truth, and answers the "gains" of each phase
// and the "truth" of each event.
func (s *Scenario) readPhases(first Phase, firstGains, list field.Value) (gains, truths []field.Value) {
	list = list.Or("[]").AtMost(MaxEvents, "events")
	var events []event
	noises := 0
	for index, item := range list.Items() {
		object := eventKey.Read(item)
		events = append(events, event{object, stepKey.In(object), index})
		if noiseKey.Given(object) {
			noises++
		}
	}
	problem.CheckSize(list, float64(noises*s.Graph.Nodes*lawValues))
	slices.SortStableFunc(events, func(a, b event) int { return a.step - b.step })

	first.LambdaMax = s.lazyLambdaMax(first.Edges)
	s.Phases = []Phase{first}
	wiring := wiring{scenario: s, lastWeight: map[[2]int]float64{}}
	for _, e := range events {
		phase := s.Phases[len(s.Phases)-1]
		phase.Step, phase.path = e.step, fmt.Sprintf("events.%d.", e.index)
		var changes changeList
		wiring.apply(&phase, e, &changes)
		s.switchSensors(&phase, e, &changes)
		if noise := noiseKey.At(e.Object); noise.Exists() {
			phase.Noise, phase.noiseHash = stream.ReadNoise(noise, s.Graph.Nodes), hash(noise)
			changes.add("new noise")
		}
		if gainsKey.Given(e.Object) {
			changes.add("new gains")
		}
		if truth := truthKey.At(e.Object); truth.Exists() {
			phase.truthHash = hash(truth)
			changes.add("new f₀")
		}
		phase.Label = cmp.Or(labelKey.Or(e.Object, ""), changes.String())
		s.Phases = append(s.Phases, phase)
	}

	gains = []field.Value{firstGains}
	for _, e := range events {
		gains, truths = append(gains, gainsKey.At(e.Object)), append(truths, truthKey.At(e.Object))
	}
	for i, section := range gains {
		s.Phases[i].given = readGains(section)
	}
	return gains, truths
}

// changeList words an event that has no label: its first few changes, and a count of the rest.
type changeList struct {
	first []string
	count int
}

const namedChanges = 3

func (c *changeList) add(words ...string) {
	if c.count++; c.count <= namedChanges {
		c.first = append(c.first, strings.Join(words, ""))
	}
}

func (c *changeList) String() string {
	if c.count > namedChanges {
		return fmt.Sprintf("%s and %d more", strings.Join(c.first[:namedChanges-1], ", "), c.count-namedChanges+1)
	}
	return strings.Join(c.first, ", ")
}

func (s *Scenario) switchSensors(phase *Phase, e event, changes *changeList) {
	if silenceKey.Given(e.Object) || resumeKey.Given(e.Object) {
		phase.Silent = slices.Clone(phase.Silent)
	}
	for _, verb := range []string{Silence, Resume} {
		for _, item := range e.Get(verb).Or("[]").Items() {
			node := s.readNode(item)
			phase.Silent[node] = verb == Silence
			changes.add(verb, " ", s.Graph.Names[node])
		}
	}
}

func (s *Scenario) readNode(v field.Value) int {
	last := s.Graph.Nodes - 1
	if !v.IsNumber() || v.Number() > float64(last) {
		v.Expected("a node from 0 to %d", last)
	}
	return v.Int(0, last)
}

// wiring follows the links through the events.
type wiring struct {
	scenario   *Scenario
	lastWeight map[[2]int]float64 // of the links that have been cut
	held       int                // edges in all phases so far
}

func (w *wiring) apply(phase *Phase, e event, changes *changeList) {
	if !cutKey.Given(e.Object) && !linkKey.Given(e.Object) {
		return
	}
	s := w.scenario
	if w.held += len(phase.Edges); w.held > maxEventEdges {
		e.Failf("events that change links, times the graph's edges, pass the limit of %d", maxEventEdges)
	}
	changed, count := map[[2]int]float64{}, len(phase.Edges)
	weightOf := func(pair [2]int) float64 {
		weight, isChanged := changed[pair]
		if at, found := slices.BinarySearchFunc(phase.Edges, network.Edge{I: pair[0], J: pair[1]}, network.CompareEdges); found && !isChanged {
			return phase.Edges[at].Weight
		}
		return weight
	}
	for _, item := range cutKey.In(e.Object).Or("[]").Items() {
		pair, _ := w.readLink(item, 2)
		if weightOf(pair) == 0 {
			if w.lastWeight[pair] > 0 {
				continue // it is cut already
			}
			item.Failf("found %s, expected a link that the graph has at step %d", item.Raw(), e.step)
		}
		w.lastWeight[pair] = weightOf(pair)
		changed[pair], count = 0, count-1
		changes.add("cut ", s.Graph.LinkName(pair[0], pair[1]))
	}
	for _, item := range linkKey.In(e.Object).Or("[]").Items() {
		pair, weight := w.readLink(item, 3)
		if weightOf(pair) == 0 {
			if count++; count > network.MaxEdges {
				item.Failf("this link takes the graph past the limit of %d edges", network.MaxEdges)
			}
		}
		changed[pair] = cmp.Or(weight, weightOf(pair), w.lastWeight[pair], 1)
		changes.add("link ", s.Graph.LinkName(pair[0], pair[1]))
	}

	edges := make([]network.Edge, 0, len(changed))
	for pair, weight := range changed {
		edges = append(edges, s.Graph.Edge(pair[0], pair[1], weight))
	}
	slices.SortFunc(edges, network.CompareEdges)
	phase.Edges = s.Graph.Weigh(network.Merge(phase.Edges, edges, func(_, now float64) float64 { return now }))
	phase.LambdaMax = s.lazyLambdaMax(phase.Edges)
}

// readLink reads [i, j] or, if most is 3, [i, j, weight]. The weight is 0 if not given.
func (w *wiring) readLink(v field.Value, most int) (pair [2]int, weight float64) {
	if !v.IsList() || v.Len() < 2 || v.Len() > most {
		v.Expected("%s", map[int]string{2: "[node, node]", 3: "[node, node] or [node, node, weight]"}[most])
	}
	for i, item := range v.Items() {
		if i < 2 {
			pair[i] = w.scenario.readNode(item)
		} else {
			weight = item.Positive()
		}
	}
	if pair[0] == pair[1] {
		v.Expected("two different nodes")
	}
	edge := w.scenario.Graph.Edge(pair[0], pair[1], weight)
	return [2]int{edge.I, edge.J}, weight
}
