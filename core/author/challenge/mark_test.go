package challenge

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"hearsay/core/author/lesson"
	"hearsay/core/author/share"
	"hearsay/render/scene"
)

// With gain a, one exact reading a step leaves the error (1 − a)ᵏ. Two nodes send 128 bits in each round.
const halving = `{"lesson": 1, "title": "Halving", "parts": [{
	"scenario": {
		"steps": 10, "graph": {"type": "path", "nodes": 2}, "noise": {"sigma": 0},
		"problem": {"type": "linear", "truth": [1], "sensors": {"type": "matrices", "H": [[[1]], [[1]]]}},
		"gains": {"a": {"scale": 0.1, "power": 0}, "b": {"scale": 0.1, "power": 0}}
	},
	"challenge": {
		"goal": [{"type": "worst", "below": 0.1, "bits": 600}],
		"settings": [{"path": "gains.a.scale", "min": 0.01, "max": 0.5}, "links.period", {"path": "learner.type", "types": ["consensus", "diffusion"]}]
	}
}]}`

func TestEveryHandInGetsARowThatSaysWhy(t *testing.T) {
	l := must(lesson.Read([]byte(halving), scene.PanelIDs))
	rules, marker := must(Of(l, 1)), must(NewMarker(l, time.Minute))
	handIn := func(student string, changes ...string) string {
		return string(must(HandIn{"Halving", 1, student, attempt(rules, student, changes...)}.File()))
	}
	link := func(student, scenario string) string {
		place := &share.Place{Title: "Halving", Part: 1, Student: student}
		return "https://example.org/#" + must(share.Encode(share.Link{Lesson: place, Scenario: []byte(scenario)}))
	}
	good, goodLink := handIn("A", "gains.a.scale", "0.5"), link("A", attempt(rules, "A", "gains.a.scale", "0.5"))
	altered := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for _, c := range [][3]string{
		{good, "met", "0.0625, at step 4"},
		{"\ufeff" + strings.ReplaceAll(good, "\n", "\r\n"), "met", "gains.a.scale = 0.5"},
		{`<a href="` + goodLink + `">` + goodLink + "</a>.", "met", "0.0625"},
		{handIn("A", "gains.a.scale", "0.5", "links.period", "2"), "met", "0.001953, at step 9"},
		{handIn("A"), "missed", "0.6561, at step 4"},
		{strings.Replace(handIn("A"), "{", `{"mark": 1, "worst": 0, "goal": [],`, 1), "missed", "0.6561"},
		{handIn("A", "seed", "3"), "refused", "the seed is not"},
		{altered(`"A"`, `"B"`), "refused", "the seed is not"},
		{handIn("A", "problem.truth", "[0]"), "refused", "problem.truth is changed"},
		{handIn("A", "problem.initial", "[1]"), "refused", "problem.initial is changed"},
		{handIn("A", "steps", "10000000"), "refused", "steps is changed"},
		{handIn("A", "gains.a.scale", "1"), "refused", "from 0.01 to 0.5"},
		{handIn("A", "gains.a", `{"power": 0}`), "refused", "from 0.01 to 0.5"},
		{handIn("A", "learner.type", `"fusion"`), "refused", "one of consensus, diffusion"},
		{handIn("A", "learner.average", "true"), "refused", "learner.average is changed"},
		{altered(`"steps"`, `"links": {"period": -1}, "steps"`), "refused", "links.period: found -1"},
		{altered(`"Halving"`, `"Doubling"`), "refused", "it is for “Doubling”"},
		{altered(`"part": 1`, `"part": 2`), "refused", "is no challenge"},
		{altered(`"hand-in": 1`, `"hand-in": 2`), "refused", "version 2"},
		{altered(`"A"`, `"=SUM(A1:A9)"`), "refused", "'=SUM(A1:A9),,0,refused,the name starts with ="},
		{altered(`"A"`, `" "`), "refused", "no letter"},
		{altered(`"A"`, `"`+strings.Repeat("a", 101)+`"`), "refused", "limit of 100"},
		{good[:len(good)/2], "refused", "line"},
		{good + strings.Repeat(" ", 2<<20), "refused", "larger than the limit"},
		{goodLink[:len(goodLink)-9], "refused", "cut off"},
		{link("", "{}"), "refused", "no name"},
		{link("A", "[1"), "refused", "damaged"},
		{"%PDF-1.7\xff\xfe\x00", "refused", "neither"},
		{halving, "refused", "neither"},
		{"", "refused", "neither"},
	} {
		table := Table(marker.Mark("f", []byte(c[0])))
		rows := must(csv.NewReader(bytes.NewReader(table)).ReadAll())
		if len(rows) != 2 || rows[1][4] != c[1] || (rows[1][3] == "1") != (c[1] == "met") || !strings.Contains(strings.Join(rows[1], ","), c[2]) {
			t.Errorf("want %s and %q, got %.400s", c[1], c[2], table)
		}
	}

	marks := marker.Mark("form.csv", []byte(goodLink+",\n"+link("a", attempt(rules, "a"))))
	if table := string(Table(marks)); len(marks) != 2 || !marks[0].Met() || marks[1].Met() || !strings.Contains(table, "also hands in form.csv") {
		t.Errorf("got %s", table)
	}
}

func TestARunThatWouldTakeHoursIsGivenUp(t *testing.T) {
	l := must(lesson.Read([]byte(`{"lesson": 1, "title": "Long", "parts": [{
		"scenario": {"steps": 10000000, "graph": {"type": "complete", "nodes": 2}, "problem": {"type": "linear", "truth": [1, 2]}},
		"challenge": {"goal": [{"type": "worst", "below": 0.1}], "settings": ["graph.nodes"]}}]}`), scene.PanelIDs))
	file := must(HandIn{"Long", 1, "A", attempt(must(Of(l, 1)), "A", "graph.nodes", "200")}.File())
	if mark := must(NewMarker(l, 50*time.Millisecond)).Mark("f", file)[0]; mark.Met() || !strings.Contains(mark.Refusal.Error(), "limit of 50ms") {
		t.Errorf("got %+v", mark)
	}
}
