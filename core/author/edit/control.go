package edit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"hearsay/core/base/wording"
	"hearsay/core/model/gain"
)

// Control is one setting as the page shows it, or a group of settings.
type Control struct {
	// Kind is group, choice, list, number, toggle, text, formula, numbers, rows or summary.
	Kind      string    `json:"kind"`
	Path      string    `json:"path"`
	Title     string    `json:"title"`
	Help      string    `json:"help,omitempty"`
	Text      string    `json:"text"`                // the value in force; "" where the reader picks it
	Removable bool      `json:"removable,omitempty"` // it is given, and has a default
	Slider    *Slider   `json:"slider,omitempty"`
	Options   []string  `json:"options,omitempty"` // of a choice, or the names of a list's entries
	Entry     int       `json:"entry,omitempty"`   // the one entry of a list that is shown
	Grows     bool      `json:"grows,omitempty"`   // entries may be added and removed
	Children  []Control `json:"children,omitempty"`

	Types  []string          `json:"-"` // of a choice, as a file names them
	typeOf map[string]string // the type of each option that is a form
	gist   string
}

// Slider is the range that is worth exploring. A typed value may lie outside it.
type Slider struct {
	Min  float64 `json:"min"`
	Max  float64 `json:"max"`
	Log  bool    `json:"log,omitempty"`
	Step float64 `json:"step,omitempty"` // for whole numbers
}

// mostShown is the longest JSON that a control shows; a longer one is summarised.
const mostShown = 6000

// control describes the value at p, which may be absent.
func (b *builder) control(p path, r rule, value gjson.Result) Control {
	c := Control{Path: p.String(), Title: r.title(), Help: r["description"].Str}
	value = orDefault(value, r)
	form := r.form(value)
	switch lists := depth(r, value); {
	case r["oneOf"].Exists():
		b.choice(&c, p, r, value)
	case r["enum"].Exists():
		c.Kind, c.Text = "choice", cmp.Or(capitalised(value.Str), r["x-none"].Str)
		for _, name := range append(texts(r["x-none"]), texts(r["enum"])...) {
			c.Options = append(c.Options, capitalised(name))
		}
	case r.isData() || lists > 0 && lists <= 2 && len(value.Raw) > mostShown:
		c.Kind, c.Text = "summary", summarise(r, value)
	case form.allows("object"):
		c.Kind, c.Children = "group", b.members(p, form, value)
	case lists < 0 || lists > 2:
		b.list(&c, p, form, value)
	default:
		c.Kind, c.Text = kindOf(form, lists), formatTyped(value)
		if c.Kind == "number" && r["x-slider"].Exists() {
			c.Slider = b.slider(r, value.Num)
		}
	}
	if c.gist == "" && c.Text != "" && r["x-gist"].Exists() {
		c.gist = fmt.Sprintf(r["x-gist"].Str, grouped(c.Text))
		if c.Text == "1" {
			c.gist = strings.TrimSuffix(c.gist, "s")
		}
	}
	return c
}

func kindOf(r rule, lists int) string {
	switch {
	case lists > 0:
		return []string{"numbers", "rows"}[lists-1]
	case r["x-show"].Str == "formula":
		return "formula"
	case r.allows("boolean"):
		return "toggle"
	case r.allows("string"):
		return "text"
	}
	return "number"
}

func (b *builder) choice(c *Control, p path, r rule, value gjson.Result) {
	c.Kind, c.Options, c.typeOf = "choice", texts(r["x-none"]), map[string]string{}
	for _, option := range b.offered(r) {
		c.Options, c.typeOf[option.title()] = append(c.Options, option.title()), option.typeName()
		if name := option.typeName(); name != "" && !slices.Contains(c.Types, name) {
			c.Types = append(c.Types, name)
		}
	}
	if !value.Exists() {
		c.Text = r["x-none"].Str
		return
	}
	form := r.form(value)
	c.Text, c.Help = form.title(), form["description"].Str
	if !slices.Contains(c.Options, c.Text) {
		c.Options = append(c.Options, c.Text)
	}
	if form.allows("object") {
		c.Children = b.members(p, form, value)
		return
	}
	// The value itself follows the choice of its form, and has the explanation beside it.
	own := b.control(p, form, value)
	own.Title = cmp.Or(form["x-label"].Str, own.Title)
	c.Help, c.Children = "", []Control{own}
}

func (b *builder) list(c *Control, p path, r rule, value gjson.Result) {
	entries := value.Array()
	c.Kind, c.Grows = "list", !r["x-each"].Exists()
	for i := range entries {
		if c.Grows {
			c.Options = append(c.Options, strconv.Itoa(i+1))
		} else {
			c.Options = append(c.Options, b.old.Graph.Names[i])
		}
	}
	if len(entries) == 0 {
		return
	}
	c.Entry = min(max(b.focus.Entries[c.Path], 0), len(entries)-1)
	r = r.child("0")
	entry := b.control(p.To(c.Entry), r, entries[c.Entry])
	entry.Title = cmp.Or(entry.Title, r.form(gjson.Result{}).title())
	if c.Children = []Control{entry}; entry.Kind == "group" {
		c.Children = entry.Children
	}
}

func (b *builder) slider(r rule, value float64) *Slider {
	given := r["x-slider"]
	unit, phase := 1.0, b.old.PhaseAt(b.step)
	// The unit of a gain's scale is that at which its term has size 1 at step 0.
	scale := func(s gain.Schedule, size float64) float64 { return s.Through(0, 1/cmp.Or(size, 1)).Scale }
	switch domain := b.domain(); given.Get("unit").Str {
	case "side":
		unit = max(domain.Hi[0]-domain.Lo[0], domain.Hi[1]-domain.Lo[1])
	case "a":
		unit = scale(phase.Gains.A, b.old.Problem.Traits().Bound)
	case "b":
		unit = scale(phase.Gains.B, phase.LambdaMax())
	}
	unit = min(max(unit, 1e-100), 1e100)
	s := &Slider{Min: wording.Round(given.Get("min").Num*unit, 2), Max: wording.Round(given.Get("max").Num*unit, 2), Log: given.Get("log").Bool()}
	if r.allows("integer") {
		s.Step = cmp.Or(r["multipleOf"].Num, 1)
	}
	if s.Max = math.Max(s.Max, value); !s.Log || value > 0 {
		s.Min = math.Min(s.Min, cmp.Or(value, s.Min))
	}
	return s
}

// summarise counts a list without writing it out.
func summarise(r rule, list gjson.Result) string {
	count := func(list gjson.Result) int { return int(list.Get("#").Int()) }
	if !r.isData() {
		return wording.Grouped(count(list)) + " entries, too many to edit here"
	}
	if r["x-each"].Str != "node" {
		return wording.Grouped(count(list)) + " in all"
	}
	total := 0
	for _, stream := range list.Array() {
		total += count(stream)
	}
	return fmt.Sprintf("%s, at %s", counted(total, "entry", "entries"), counted(count(list), "node", "nodes"))
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return wording.Grouped(n) + " " + many
}

// grouped marks the thousands of a whole number, and leaves other text alone.
func grouped(text string) string {
	if n, err := strconv.Atoi(text); err == nil && n >= 1000 {
		return wording.Grouped(n)
	}
	return text
}

func capitalised(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + strings.ToLower(name[1:])
}
