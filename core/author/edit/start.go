package edit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/field"
	"hearsay/core/base/jsonc"
	"hearsay/core/base/wording"
	"hearsay/core/model/geometry"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/operator"
	"hearsay/core/model/stream"
)

// start is the JSON that the setting at p starts from, or "" if it has none.
func (c *change) start(r rule, p path) string {
	if start := starters[r["x-start"].Str]; start != nil {
		return start(c, p)
	}
	if example := r["examples"].Get("0"); example.Exists() {
		return example.Raw
	}
	if forms := c.offered(r); len(forms) > 0 {
		return c.start(forms[0], p)
	}
	var members []string
	for _, key := range r.keys() {
		if own := r.child(key); own["const"].Type == gjson.String {
			members = append(members, jsonc.Quote(key)+": "+own["const"].Raw)
		} else if r.requires(key) {
			members = append(members, jsonc.Quote(key)+": "+c.start(own, p.To(key)))
		}
	}
	if object := "{" + strings.Join(members, ", ") + "}"; r.allows("object") && gjson.Valid(object) {
		return object
	}
	return ""
}

// starters make the values that depend on the rest of the scenario. The schema names them in x-start.
var starters = map[string]func(c *change, p path) string{
	"listed": func(c *change, _ path) string { return c.listing().String() },
	"line":   func(c *change, _ path) string { return c.domain().JSON(1) },
	"plane":  func(c *change, _ path) string { return c.domain().JSON(2) },
	"middle": func(c *change, _ path) string { return numbers(c.along(0, 0.5), c.along(1, 0.5)) },
	"radii":  func(c *change, _ path) string { return numbers(c.length(0, 0.15), c.length(1, 0.1)) },

	"parts":      (*change).equalParts,
	"bumps":      (*change).bumps,
	"centers":    (*change).centers,
	"phantom":    (*change).phantom,
	"outline":    (*change).outline,
	"identity":   (*change).identity,
	"components": (*change).componentsInTurn,
	"ones":       func(c *change, _ path) string { return c.constant(1) },
	"levels":     (*change).levels,
	"otherNode":  (*change).otherNode,
}

// constant is the vector, or the formula, that has one value throughout.
func (c *change) constant(value float64) string {
	if space := c.old.Problem.Traits().Space; space.Shape == geometry.Vector {
		return numbers(slices.Repeat([]float64{value}, space.Size())...)
	}
	return jsonc.Quote(wording.Exact(value))
}

// levels are constants from −1 to 1, one for each node.
func (c *change) levels(path) string {
	return listOf(problem.Span(-1, 1, max(c.nodes(), 2))[:c.nodes()], func(level float64) string { return c.constant(wording.Round(level, 3)) })
}

// domain is the problem's, or [0, 1] if it has none. A line's second axis repeats its first.
func (c *change) domain() stream.Domain {
	given := c.Get(domainPath)
	if !given.Exists() && c.isRadon() {
		r, _ := c.ruleAt(domainPath)
		given = r.options()[geometry.Plane]["default"]
	}
	domain, err := field.Read([]byte(given.Raw), problem.ReadDomain)
	if err != nil {
		domain = stream.Domain{Box: geometry.Box{Hi: [2]float64{1}}, Axes: 1}
	}
	if domain.Axes == 1 {
		domain.Lo[1], domain.Hi[1] = domain.Lo[0], domain.Hi[0]
	}
	return domain
}

func (c *change) isRadon() bool {
	return strings.EqualFold(c.Get(jsonc.ParsePath("problem.operator.type")).Str, "radon")
}

// length is a share of the domain's side, as a round number.
func (c *change) length(axis int, share float64) float64 {
	side := c.domain().Side(axis)
	return roundFor(side, share*side)
}

// along is the point a share of the way along the domain, as a round number.
func (c *change) along(axis int, share float64) float64 {
	domain := c.domain()
	lo, hi := domain.Lo[axis], domain.Hi[axis]
	return min(max(roundFor(hi-lo, lo+share*(hi-lo)), lo), hi)
}

// equalParts are regions in the domain or, for the Radon transform, ranges of angles.
func (c *change) equalParts(path) string {
	domain := c.domain()
	if c.isRadon() {
		domain = operator.Angles
	}
	return listOf(domain.Parts(c.nodes()), func(part geometry.Box) string {
		for axis := range domain.Axes {
			lo, hi, side := domain.Lo[axis], domain.Hi[axis], part.Hi[axis]-part.Lo[axis]
			part.Lo[axis], part.Hi[axis] = max(roundFor(side, part.Lo[axis]), lo), min(roundFor(side, part.Hi[axis]), hi)
		}
		return part.JSON(domain.Axes)
	})
}

// landmarks are three places in the domain, as shares of its sides.
var landmarks = [][2]float64{{0.2, 0.3}, {0.5, 0.7}, {0.8, 0.35}}

func (c *change) bumps(path) string {
	var terms []any
	for _, place := range landmarks {
		var squares []string
		for axis, name := range "xy"[:c.domain().Axes] {
			shifted := strings.Replace(fmt.Sprintf("%c-%s", name, wording.Exact(c.along(axis, place[axis]))), "--", "+", 1)
			squares = append(squares, fmt.Sprintf("-((%s)/%s)^2", shifted, wording.Exact(c.length(axis, 0.2))))
		}
		terms = append(terms, strings.Join(squares, " "))
	}
	return jsonc.Quote(fmt.Sprintf("-0.7*exp(%s) + exp(%s) + 0.5*exp(%s)", terms...))
}

func (c *change) centers(path) string {
	return listOf(landmarks, func(place [2]float64) string {
		if c.domain().Axes == 1 {
			return wording.Exact(c.along(0, place[0]))
		}
		return numbers(c.along(0, place[0]), c.along(1, place[1]))
	})
}

func (c *change) phantom(path) string {
	ellipses := [][5]float64{{0.5, 0.5, 0.35, 0.45, 1}, {0.38, 0.55, 0.08, 0.2, -0.6}, {0.63, 0.4, 0.1, 0.1, 0.5}}
	return listOf(ellipses, func(e [5]float64) string {
		return fmt.Sprintf(`{"center": %s, "radii": %s, "value": %g}`,
			numbers(c.along(0, e[0]), c.along(1, e[1])), numbers(c.length(0, e[2]), c.length(1, e[3])), e[4])
	})
}

// components is the size of the vector that is sought.
func (c *change) components() int {
	vector := c.Get(path{"problem", "b"})
	if !vector.Exists() && c.old.Family == c.Get(path{"problem", "type"}).Str {
		vector = c.Get(truthPath)
	}
	if !vector.IsArray() {
		return 1
	}
	return min(max(len(vector.Array()), 1), 500) // past that, the matrices would not fit in a file
}

func (c *change) unitRows(first, stride int) string {
	var rows []string
	for n, i := c.components(), first; i < n; i += stride {
		row := make([]float64, n)
		row[i] = 1
		rows = append(rows, numbers(row...))
	}
	return list(rows)
}

func (c *change) identity(path) string { return c.unitRows(0, 1) }

// componentsInTurn deals the components out to the nodes, so that only together they see all.
func (c *change) componentsInTurn(path) string {
	matrices, n := make([]string, c.nodes()), c.components()
	for node := range matrices {
		matrices[node] = c.unitRows(node%n, len(matrices))
	}
	return list(matrices)
}

// otherNode is the first node that no entry of the list around p names.
func (c *change) otherNode(p path) string {
	taken, node := texts(c.Get(p[:len(p)-2]).Get("#.node")), 0
	for slices.Contains(taken, strconv.Itoa(node)) {
		node++
	}
	return strconv.Itoa(node)
}

// roundFor rounds x to about a thousandth of size.
func roundFor(size, x float64) float64 {
	if x == 0 || size <= 0 {
		return x
	}
	digits := int(math.Floor(math.Log10(math.Abs(x)))-math.Floor(math.Log10(size))) + 4
	if digits < 1 {
		return 0
	}
	return wording.Round(x, digits)
}
