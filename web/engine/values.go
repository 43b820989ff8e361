package engine

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"hearsay/core/model/geometry"
	"hearsay/core/run/frame"
	"hearsay/core/run/timeline"
)

// maxValueRows bounds the rows of a table of estimates that a person is to read.
const maxValueRows = 300

type valuesArgs struct {
	Chosen int `json:"chosen"`
}

// values stands in for the picture.
type values struct {
	Step  int         `json:"step"`
	Nodes numberTable `json:"nodes"`
	Grid  numberTable `json:"grid"`
	Size  int         `json:"size"` // of the grid, before it was thinned
}

type numberTable struct {
	Head []string    `json:"head"`
	Rows []numberRow `json:"rows"`
}

type numberRow struct {
	Name  string    `json:"name"`
	Cells []float64 `json:"cells"`
}

func init() {
	register("values", func(s *Session, args valuesArgs, _ []byte) values {
		run := s.current()
		chosen := max(0, min(args.Chosen, run.Scenario().Graph.Nodes-1))
		f := run.Frame(timeline.Options{Chosen: chosen})
		return values{f.Step, nodeValues(f), gridValues(f, chosen), f.Space.Size()}
	})
}

// nodeValues lists each node's error and its neighbours.
func nodeValues(f *frame.Frame) numberTable {
	degrees := make([]float64, len(f.Estimates))
	for _, link := range f.Network.Links {
		if !link.Down {
			degrees[link.I]++
			degrees[link.J]++
		}
	}
	t := numberTable{Head: []string{"Node", "Links"}}
	if f.Errors != nil {
		t.Head = append(t.Head, f.ErrorName)
	}
	for node, name := range f.Network.Names {
		cells := []float64{degrees[node]}
		if f.Errors != nil {
			cells = append(cells, f.Errors[node])
		}
		t.Rows = append(t.Rows, numberRow{name, cells})
	}
	return t
}

// gridValues lists the truth, the chosen node's estimate and the range over all nodes.
func gridValues(f *frame.Frame, chosen int) numberTable {
	t := numberTable{Head: []string{axisNames(f.Space)}}
	if f.Truth != nil {
		t.Head = append(t.Head, "Truth")
	}
	t.Head = append(t.Head, "Node "+f.Network.Names[chosen], "Lowest node", "Highest node")
	for _, at := range thinned(f.Space) {
		var cells []float64
		if f.Truth != nil {
			cells = append(cells, f.Truth[at])
		}
		lowest, highest := math.Inf(1), math.Inf(-1)
		for _, estimate := range f.Estimates {
			lowest, highest = min(lowest, estimate[at]), max(highest, estimate[at])
		}
		t.Rows = append(t.Rows, numberRow{placeName(f.Space, at), append(cells, f.Estimates[chosen][at], lowest, highest)})
	}
	return t
}

// thinned is an even choice of at most maxValueRows places on the grid.
func thinned(space geometry.Space) (places []int) {
	columns, rows := space.Size(), 1
	every := (columns + maxValueRows - 1) / maxValueRows
	if space.Shape == geometry.Plane {
		columns, rows = len(space.X), len(space.Y)
		every = int(math.Ceil(float64(max(columns, rows)) / math.Floor(math.Sqrt(maxValueRows))))
	}
	for row := 0; row < rows; row += every {
		for column := 0; column < columns; column += every {
			places = append(places, row*columns+column)
		}
	}
	return places
}

func axisNames(space geometry.Space) string {
	switch space.Shape {
	case geometry.Line:
		return cmp.Or(space.Labels.X, "x")
	case geometry.Plane:
		return cmp.Or(space.Labels.X, "x") + ", " + cmp.Or(space.Labels.Y, "y")
	}
	return "Component"
}

func placeName(space geometry.Space, at int) string {
	switch space.Shape {
	case geometry.Line:
		return coordinate(space.X, at)
	case geometry.Plane:
		return coordinate(space.X, at%len(space.X)) + ", " + coordinate(space.Y, at/len(space.X))
	}
	return space.Names[at]
}

// coordinate writes a point of an axis with the decimals that tell it from its neighbours.
func coordinate(axis []float64, at int) string {
	decimals := -1
	if len(axis) > 1 && axis[1] > axis[0] {
		decimals = max(0, 2-int(math.Floor(math.Log10(axis[1]-axis[0]))))
	}
	return strings.Replace(strconv.FormatFloat(axis[at], 'f', decimals, 64), "-", "−", 1)
}
