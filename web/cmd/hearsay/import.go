package main

import (
	"cmp"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"hearsay/core/author/table"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

// importFlags holds the flags of import. Columns are given by name, or by number from 1.
type importFlags struct {
	x, y, value, node, time  string
	assign, stations, output string
	nodes, seed              whole
	encoding                 encoding.Encoding
	choice                   table.Choice
}

func defineImport(flags *flag.FlagSet) action {
	f := importFlags{
		nodes: whole{least: 1, most: network.MaxNodes}, seed: whole{value: 1, least: -scenario.MaxSeed, most: scenario.MaxSeed},
		encoding: encoding.Nop, choice: table.Choice{Skip: map[string]bool{}},
	}
	flags.StringVar(&f.x, "x", "", "the input `COLUMN`, by name or by number from 1")
	flags.StringVar(&f.y, "y", "", "a second input `COLUMN`, for a plane")
	flags.StringVar(&f.value, "value", "", "the `COLUMN` to learn")
	flags.StringVar(&f.node, "node", "", "the `COLUMN` that names each row's node or station")
	flags.StringVar(&f.time, "time", "", "replay stations at --x and --y in the order of this `COLUMN`")
	flags.StringVar(&f.stations, "stations", "", "a `FILE` with each station's name and coordinates")
	flags.StringVar(&f.assign, "assign", "", "the `WAY` that rows reach nodes: by region (the default), in turn, or by the --node column with no replay")
	flags.Var(&f.nodes, "nodes", "without --node, share the rows among `N` nodes (default: up to 6)")
	flags.BoolVar(&f.choice.Once, "once", false, "show each row once, in order, instead of resampling")
	flags.Float64Var(&f.choice.HoldOut, "hold-out", 0.2, "the `SHARE` of rows, or of stations, kept back to measure the error")
	flags.StringVar(&f.choice.Decimal, "decimal", "", "the decimal `MARK`, point or comma, where the file leaves it open")
	flags.StringVar(&f.choice.Dates, "dates", "", "the `WAY` to read dates: day-first, month-first, or numbers for 20240131 as a number")
	flags.StringVar(&f.choice.Missing, "missing", "", "one more `TEXT` that marks a missing value, such as -200")
	flags.Func("skip", "skip a `KIND` of doubtful rows: "+strings.Join(table.DoubtKinds, ", "), f.answer(true))
	flags.Func("keep", "keep a `KIND` of doubtful rows", f.answer(false))
	flags.Func("encoding", "the file's `ENCODING`, such as windows-1252 (default: UTF-8)", func(name string) (err error) {
		if f.encoding, err = htmlindex.Get(name); err != nil {
			return fmt.Errorf("expected a name such as windows-1252 or shift_jis: %w", err)
		}
		return nil
	})
	flags.Var(&f.seed, "seed", "the seed `S`, which also picks the held-out rows")
	flags.StringVar(&f.output, "output", "", "write the scenario to `FILE` instead of standard output")
	return func(c call) {
		f.check()
		path := c.operands[0]
		text, err := f.scenario(c, filepath.Base(path), f.decoded(path))
		checkFile(path, err)
		made, err := scenario.Read(text)
		checkFile("the scenario made from "+path, err)
		c.warn(made.WarningTexts()...)
		writeOutput(c, f.output, text)
	}
}

func (f importFlags) answer(skip bool) func(string) error {
	return func(kind string) error {
		if !slices.Contains(table.DoubtKinds, kind) {
			return fmt.Errorf("%s", field.Suggest(kind, table.DoubtKinds))
		}
		f.choice.Skip[kind] = skip
		return nil
	}
}

// dealsRows reports whether the flags share out rows in a way that leaves no room for a replay.
func (f importFlags) dealsRows() bool { return f.assign != "" || f.nodes.given || f.choice.Once }

func (f importFlags) check() {
	switch {
	case !slices.Contains([]string{"", table.ByRegion, table.InTurn, table.ByColumn}, f.assign):
		misuse("--assign takes %s, %s or %s, not %q", table.ByRegion, table.InTurn, table.ByColumn, f.assign)
	case f.assign == table.ByColumn && f.node == "":
		misuse("--assign column needs --node, to name the column")
	case f.node != "" && (f.assign != "" && f.assign != table.ByColumn || f.nodes.given):
		misuse("--node decides the nodes, so it does not go with --nodes or another --assign")
	case (f.time != "" || f.stations != "") && f.dealsRows():
		misuse("a replay of stations does not go with --assign, --nodes or --once")
	case !(0 <= f.choice.HoldOut && f.choice.HoldOut <= table.MaxHoldOut):
		misuse("--hold-out takes a share from 0 to %g", table.MaxHoldOut)
	case !slices.Contains([]string{"", "point", "comma"}, f.choice.Decimal):
		misuse("--decimal takes point or comma, not %q", f.choice.Decimal)
	case !slices.Contains([]string{"", table.DayFirst, table.MonthFirst, table.AsNumbers}, f.choice.Dates):
		misuse("--dates takes %s, %s or %s, not %q", table.DayFirst, table.MonthFirst, table.AsNumbers, f.choice.Dates)
	case f.y != "" && (f.x == "" || f.value == ""):
		misuse("--y is a second input, and needs --x and --value; the column to learn is --value")
	}
}

func (f importFlags) decoded(path string) []byte {
	return refusal.Must(f.encoding.NewDecoder().Bytes(refusal.Must(readFile(path))))
}

// withFlags names the flag that answers each question which the table's messages leave to the user.
var withFlags = strings.NewReplacer(
	"choose the decimal mark", "choose the decimal mark with --decimal point or comma",
	"choose the order of dates", "choose the order of dates with --dates day-first or month-first",
	"read dates as numbers", "give --dates numbers",
	"are read as dates", "are read as dates; --dates numbers leaves them numbers",
	"Name its encoding", "Name its encoding with --encoding",
	"give a table of the stations", "give a table of the stations with --stations",
)

func (f importFlags) scenario(c call, name string, file []byte) (_ []byte, err error) {
	defer refusal.Catch(&err)
	t := refusal.Must(table.Read(file))
	for _, note := range t.Notes {
		c.note("%s", withFlags.Replace(note))
	}
	if f.stations != "" {
		refusal.Check(t.Locate(f.decoded(f.stations)))
	}
	data, err := t.Select(f.choose(t))
	for _, doubt := range data.Doubts {
		c.note("%s To overrule that, give %s %s.", doubt, map[bool]string{true: "--keep", false: "--skip"}[doubt.Skipped], doubt.Kind)
	}
	if err != nil {
		return nil, &field.Error{Message: withFlags.Replace(err.Error())}
	}
	c.note("%s. %s", data.Subject(), withFlags.Replace(strings.Join(data.Notes, " ")))
	text, warning, err := data.Scenario(strings.TrimPrefix(name, "-"))
	if warning != "" {
		c.warn(warning)
	}
	return text, err
}

// choose fills in what the flags leave open, but guesses no column that is in doubt.
func (f importFlags) choose(t *table.Table) table.Choice {
	find := func(name string, otherwise int) int {
		if name == "" {
			return otherwise
		}
		return refusal.Must(t.Find(name))
	}
	guess, sure := t.Guess()
	c := f.choice
	c.Nodes, c.Seed = cmp.Or(int(f.nodes.value), guess.Nodes), f.seed.value
	c.Inputs, c.Value, c.Time = guess.Inputs, find(f.value, guess.Value), find(f.time, guess.Time)
	switch {
	case f.y != "":
		c.Inputs = []int{find(f.x, 0), find(f.y, 0)}
	case f.x != "" && (f.value != "" || len(c.Inputs) != 2):
		c.Inputs = []int{find(f.x, 0)}
	case f.x != "":
		sure = false
	case f.value != "" && len(c.Inputs) != 1:
		c.Inputs, sure = slices.DeleteFunc(c.Inputs, func(input int) bool { return input == c.Value }), true
	}
	if !sure && (f.x == "" || f.value == "") {
		refusal.Raise(fmt.Errorf("%s, by name or number:%s%s", question(t, guess), listColumns(t), stationAdvice(t, guess)))
	}
	stations, isNetwork := guess, guess.Assign == table.ByStation
	if !slices.Equal(c.Inputs, guess.Inputs) || c.Time != guess.Time {
		stations, _, isNetwork = t.AsStations(c)
	}
	switch {
	case f.time != "" || isNetwork && !f.dealsRows() && c.Time != c.Value:
		c.Assign, c.Column = table.ByStation, find(f.node, stations.Column)
	case f.node != "":
		c.Assign, c.Column = table.ByColumn, find(f.node, 0)
	default:
		c.Assign = cmp.Or(f.assign, table.ByRegion)
	}
	return c
}

func question(t *table.Table, guess table.Choice) string {
	switch len(guess.Inputs) {
	case 0:
		return "choose the column to learn with --value"
	case 2:
		return fmt.Sprintf("which column is the value over %q and %q? Choose it with --value, and other inputs with --x and --y",
			t.Columns[guess.Inputs[0]].Name, t.Columns[guess.Inputs[1]].Name)
	}
	return "choose the columns with --x and --value"
}

// stationAdvice is for a table that could be a sensor network's, but has no places.
func stationAdvice(t *table.Table, guess table.Choice) string {
	if guess.Time == table.NoColumn || len(guess.Inputs) != 1 || len(t.Columns) < 4 {
		return ""
	}
	return "\nTo replay these as the readings of stations, give a table of their places with --stations."
}

func listColumns(t *table.Table) (list string) {
	for i, column := range t.Columns {
		remark := fmt.Sprintf("first %q", t.Preview[0][i])
		if !column.Numeric {
			remark = "cannot be used: it " + column.Reason
		}
		list += fmt.Sprintf("\n%4d  %-24.40q %s", i+1, column.Name, remark)
	}
	return list
}
