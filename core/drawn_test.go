package core_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
)

type object = map[string]any

// dice draw valid scenarios that leave the gains to their defaults. Numbers have few digits, as
// people write them, which is also where ties occur.
type dice struct{ *rand.Rand }

var problemDraws = map[string]func(d dice, nodes int) object{
	"kernel": dice.kernel, "linear": dice.linear, "operator": dice.operator, "approximation": dice.approximation,
}

// drawScenario is the same text for one family and seed on every machine.
func drawScenario(family string, seed uint64) string {
	d := dice{rand.New(rand.NewPCG(seed, uint64(len(family))))}
	nodes := pick(d, 1, 2, 3, 5, 8)
	if family == "approximation" {
		nodes = pick(d, 1, 1, 1, 3)
	}
	graph := object{
		"type":  pick(d, "ring", "path", "star", "complete", "grid", "barbell", "random", "geometric", "small-world", "scale-free"),
		"nodes": nodes, "weight": d.size(-2, 2),
	}
	problem := problemDraws[family](d, nodes)
	problem["type"] = family
	text, _ := json.Marshal(object{"seed": seed, "graph": graph, "problem": problem, "noise": object{"sigma": 0}})
	return string(text)
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// size has one digit, and a power of ten from lo up to hi.
func (d dice) size(lo, hi int) float64 {
	return float64(float64(1+d.IntN(9)) * math.Pow10(lo+d.IntN(hi-lo)))
}

// wholes are n whole numbers from ±1 to ±5.
func (d dice) wholes(n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64((1 + d.IntN(5)) * pick(d, 1, -1))
	}
	return values
}

func (d dice) kernel(int) object {
	side := d.size(-2, 3)
	lo := float64(side * pick(d, 0, 0, -0.5, 2, 100.0)) // a conversion forbids a fused multiply-add
	hi := lo + side
	kernel := object{"type": pick(d, "gaussian", "laplace", "matern32", "matern52"), "width": side * pick(d, 0.1, 0.2, 0.5)}
	problem := object{
		"kernel": kernel, "domain": []float64{lo, hi}, "grid": 21,
		"inputs": object{"type": pick(d, "uniform", "windows", "sweep", "drift", "nearby")},
		"truth":  object{"centers": []float64{lo, (lo + hi) / 2, hi}, "weights": d.wholes(3)},
	}
	switch d.IntN(8) {
	case 0, 1:
		problem["kernel"] = object{"type": "polynomial", "degree": 1 + d.IntN(3)}
		problem["truth"] = fmt.Sprintf("1 - 2*(x - (%v))/%v", lo, side)
	case 2:
		kernel["type"], kernel["width"] = pick(d, "gaussian", "gaussian", "matern32"), side*0.07
		if kernel["type"] == "gaussian" {
			kernel["width"] = side * 0.5
		}
		problem["domain"] = [][]float64{{lo, hi}, {0, side}}
		problem["truth"] = object{"centers": [][]float64{{(lo + hi) / 2, side / 2}}, "weights": d.wholes(1)}
	}
	return problem
}

func (d dice) linear(nodes int) object {
	n := 1 + d.IntN(5)
	scales := make([]float64, n)
	for i, scale := 0, d.size(-3, 3); i < n; i++ {
		scales[i] = scale * pick(d, 1, 1, 1, 1, 1, 3, 100.0)
	}
	matrices := make([][][]float64, nodes)
	for node := range matrices {
		for range 1 + d.IntN(n+1) {
			row := d.wholes(n)
			for i := range row {
				row[i] *= scales[i]
			}
			matrices[node] = append(matrices[node], row)
		}
	}
	law := pick(d, "gaussian", "uniform", "student")
	return object{"truth": d.wholes(n), "window": pick(d, 1, 1, 4), "sensors": pick(d,
		object{"type": "matrices", "H": matrices, "availability": pick(d, 1, 0.5, 0.1)},
		object{"type": "regressors", "rows": 1 + d.IntN(3), "distribution": law},
		object{"type": "regressors", "mixing": matrices, "distribution": law},
	)}
}

func (d dice) operator(int) object {
	side := d.size(-2, 3)
	problem := object{
		"domain": []float64{-side, 2 * side}, "grid": pick(d, 15, 20, 24), "coverage": object{"type": pick(d, "windows", "whole")},
		"truth": fmt.Sprintf("1 + sin(x/%v) + step(x - %v)", side, side/2),
		"operator": pick(d,
			object{"type": "blur"}, object{"type": "integration"}, object{"type": "radon"},
			object{"type": "mask", "probability": pick(d, 0.1, 0.3, 0.9)},
			object{"type": "integral", "kernel": fmt.Sprintf("%v*exp(-abs(x - t)/%v)", d.size(-2, 3), side)},
		),
	}
	if problem["operator"].(object)["type"] == "radon" {
		problem["domain"], problem["grid"] = [][]float64{{-side, 2 * side}, {0, 3 * side}}, pick(d, 5, 6)
	}
	return problem
}

func (d dice) approximation(int) object {
	if d.IntN(2) == 0 {
		return object{"filter": object{
			"coefficients": pick(d, []float64{0.5}, []float64{0.95}, []float64{0.5, -0.3}, []float64{1.6, -0.8}, []float64{0.3, 0.3, 0.3}),
			"sigma":        d.size(-2, 2), "window": pick(d, 1, 1, 8), "distribution": pick(d, "gaussian", "uniform", "student"),
		}}
	}
	n, scale := 1+d.IntN(4), d.size(-5, 4)
	a := make([][]float64, n)
	rows := [][]float64{d.wholes(n), d.wholes(n), d.wholes(n), d.wholes(n), d.wholes(n)}
	for i := range a {
		a[i] = make([]float64, n)
		for j := range n {
			for _, row := range rows {
				a[i][j] += row[i] * row[j]
			}
			a[i][j] *= scale
		}
	}
	return object{"A": a, "b": d.wholes(n)}
}
