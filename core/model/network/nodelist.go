package network

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/pretty"
	"golang.org/x/text/unicode/norm"

	"hearsay/core/base/field"
)

// nodeList is the "nodes" of a node-link graph.
type nodeList struct {
	names   []string
	items   []field.Object
	ids     map[string]int // empty where nodes have no id
	byPlace []int          // the node of each entry; two spellings of one id are one node
}

var nodeAttributes = slices.Concat([]string{"id", "key", "name", "label", "pos", "data", "attributes", "x", "y"}, longitudes, latitudes)

func readNodes(v field.Value) *nodeList {
	list, spellings := &nodeList{ids: map[string]int{}}, map[string]bool{}
	identified := v.First().Pick("id").Has("id")
	for i, item := range v.Items() {
		if i == MaxNodes {
			item.Failf("the graph has more than the limit of %d nodes", MaxNodes)
		}
		node := item.Pick(nodeAttributes...)
		if node.Has("id") != identified {
			item.Failf(`some nodes have an "id" and some have none; give one to all or to none`)
		}
		if id := node.Get("id"); identified {
			if spellings[spelling(id)] {
				id.Expected("an id that no earlier node has")
			}
			spellings[spelling(id)] = true
			if earlier, taken := list.ids[identity(id)]; taken {
				list.byPlace = append(list.byPlace, earlier)
				continue
			}
			list.ids[identity(id)] = len(list.names)
		}
		list.byPlace, list.items = append(list.byPlace, len(list.names)), append(list.items, node)
		list.names = append(list.names, nodeName(node, i))
	}
	return list
}

func nodeName(node field.Object, index int) string {
	for _, key := range []string{"name", "label", "id", "key"} {
		if name := asName(attribute(node, key)); name != "" {
			return name
		}
	}
	return strconv.Itoa(index)
}

func asName(v field.Value) string {
	if v.IsText() || v.IsNumber() || v.IsList() {
		return strings.TrimPrefix(identity(v), `"`)
	}
	return ""
}

// identity is the same for equal ids, however they are written.
func identity(id field.Value) string { return norm.NFC.String(spelling(id)) }

// spelling is an id without the freedoms of JSON. NetworkX writes tuples as lists.
func spelling(id field.Value) string {
	switch {
	case id.IsText():
		return `"` + id.Text()
	case id.IsNumber() && strings.ContainsAny(id.Raw(), ".eE"): // whole numbers keep all their digits
		return strconv.FormatFloat(id.Number(), 'f', -1, 64)
	}
	return string(pretty.Ugly([]byte(id.Raw())))
}

// finder is one way to tell which node the end of a link stands for.
type finder struct {
	find     func(end field.Value) (node int, found bool)
	expected string
}

// finderOf takes the ends of links for ids, places in the list, keys or names: the first of these
// that fits them all, or else the one that gets furthest.
func (l *nodeList) finderOf(links field.Value) (best finder) {
	finders := []finder{
		{l.findByID, `the "id" of one of the nodes`},
		{l.findByPlace, fmt.Sprintf("a node's number from 0 to %d (nodes count from 0)", len(l.byPlace)-1)},
		{l.findBy(func(node int) string { return asName(l.items[node].Get("key")) }), `the "key" of one node`},
		{l.findBy(func(node int) string { return l.names[node] }), "the name of one node"},
	}
	if len(l.ids) == 0 {
		finders = finders[1:]
	}
	furthest := -1
	for _, f := range finders {
		found, all := f.try(links)
		if all {
			return f
		}
		if found > furthest {
			furthest, best = found, f
		}
	}
	return best
}

func (f finder) node(end field.Value) int {
	node, found := f.find(end)
	if !found {
		end.Expected("%s", f.expected)
	}
	return node
}

// try counts the ends that it finds, up to the first that it does not.
func (f finder) try(links field.Value) (found int, all bool) {
	for i, item := range links.Items() {
		if i > MaxEdges { // so that a graph past the limit is refused soon
			break
		}
		link := item.Pick("source", "target")
		for _, end := range [...]field.Value{link.Get("source"), link.Get("target")} {
			if _, ok := f.find(end); !ok {
				return found, false
			}
			found++
		}
	}
	return found, true
}

// within is a key of end, if a D3 simulation has replaced end by the node itself.
func within(end field.Value, key string) field.Value {
	if end.IsObject() {
		return end.Key(key)
	}
	return end
}

func (l *nodeList) findByID(end field.Value) (int, bool) {
	node, found := l.ids[identity(within(end, "id"))]
	return node, found
}

func (l *nodeList) findByPlace(end field.Value) (int, bool) {
	if end = within(end, "index"); !end.IsNumber() {
		return 0, false
	}
	if place := end.Number(); place >= 0 && place < float64(len(l.byPlace)) && place == float64(int(place)) {
		return l.byPlace[int(place)], true
	}
	return 0, false
}

// findBy finds nodes by a name that only one of them has.
func (l *nodeList) findBy(nameOf func(node int) string) func(end field.Value) (int, bool) {
	nodes := map[string][]int{}
	for node := range l.names {
		if name := nameOf(node); name != "" {
			nodes[name] = append(nodes[name], node)
		}
	}
	return func(end field.Value) (int, bool) {
		if named := nodes[asName(end)]; len(named) == 1 {
			return named[0], true
		}
		return 0, false
	}
}
