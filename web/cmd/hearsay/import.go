package main

import (
	"cmp"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/core/author/table"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
)

func init() {
	commands["import"] = command{operands: "FILE", summary: "Turn a CSV or TSV of measurements into a scenario.", define: defineImport}
}

// importFlags holds the flags of import. Columns are given by name, or by number from 1.
type importFlags struct {
	x, y, value, node string
	assign, output    string
	nodes, seed       whole
	choice            table.Choice
}

func defineImport(flags *flag.FlagSet) action {
	f := importFlags{nodes: whole{least: 1, most: network.MaxNodes}, seed: whole{value: 1, least: -scenario.MaxSeed, most: scenario.MaxSeed}}
	flags.StringVar(&f.x, "x", "", "the input `COLUMN`, by name or by number from 1")
	flags.StringVar(&f.y, "y", "", "a second input `COLUMN`, for a plane")
	flags.StringVar(&f.value, "value", "", "the `COLUMN` to learn")
	flags.StringVar(&f.node, "node", "", "the `COLUMN` that names each row's node")
	flags.StringVar(&f.assign, "assign", "", "without --node, the `WAY` that rows reach nodes: by region (the default), or in turn")
	flags.Var(&f.nodes, "nodes", "without --node, share the rows among `N` nodes (default: up to 6)")
	flags.BoolVar(&f.choice.Once, "once", false, "show each row once, in order, instead of resampling")
	flags.Float64Var(&f.choice.HoldOut, "hold-out", 0.2, "the `SHARE` of rows kept back to measure the error")
	flags.StringVar(&f.choice.Decimal, "decimal", "", "the decimal `MARK`, point or comma, where the file leaves it open")
	flags.StringVar(&f.choice.Missing, "missing", "", "one more `TEXT` that marks a missing value, such as -99.99")
	flags.Var(&f.seed, "seed", "the seed `S`, which also picks the held-out rows")
	flags.StringVar(&f.output, "output", "", "write the scenario to `FILE` instead of standard output")
	return func(c call) error {
		switch {
		case f.assign != "" && f.assign != table.ByRegion && f.assign != table.InTurn:
			return usagef("--assign takes %s or %s, not %q; for a column, use --node", table.ByRegion, table.InTurn, f.assign)
		case f.node != "" && (f.assign != "" || f.nodes.given):
			return usagef("--node decides the nodes, so it does not go with --assign or --nodes")
		case !(0 <= f.choice.HoldOut && f.choice.HoldOut <= table.MaxHoldOut):
			return usagef("--hold-out takes a share from 0 to %g", table.MaxHoldOut)
		case !slices.Contains([]string{"", "point", "comma"}, f.choice.Decimal):
			return usagef("--decimal takes point or comma, not %q", f.choice.Decimal)
		case f.y != "" && (f.x == "" || f.value == ""):
			return usagef("--y is a second input, and needs --x and --value; the column to learn is --value")
		}
		path := c.operands[0]
		file, err := readFile(path)
		if err != nil {
			return err
		}
		text, err := f.scenario(c, filepath.Base(path), file)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if _, err := parseScenario(c, "the scenario made from "+path, text); err != nil {
			return err
		}
		return writeOutput(c, f.output, text)
	}
}

func (f importFlags) scenario(c call, name string, file []byte) ([]byte, error) {
	t, err := table.Read(file)
	if err != nil {
		return nil, err
	}
	for _, note := range t.Notes {
		say(c.stderr, "hearsay: %s", note)
	}
	choice, err := f.choose(t)
	if err != nil {
		return nil, err
	}
	data, err := t.Select(choice)
	if err != nil {
		return nil, err
	}
	say(c.stderr, "hearsay: %s. %s", data.Subject(), strings.Join(data.Notes, " "))
	return data.Scenario(strings.TrimPrefix(name, "-"))
}

// choose fills in what the flags leave open, but guesses no column that is in doubt.
func (f importFlags) choose(t *table.Table) (table.Choice, error) {
	c := f.choice
	guess, sure := t.Guess()
	c.Assign, c.Inputs, c.Value = guess.Assign, guess.Inputs, guess.Value
	c.Nodes, c.Seed = cmp.Or(int(f.nodes.value), guess.Nodes), f.seed.value
	if f.assign != "" {
		c.Assign = f.assign
	}
	if f.node != "" {
		c.Assign = table.ByColumn
	}
	if f.x != "" {
		c.Inputs = []int{0}
	}
	var y int
	for i, target := range []*int{&c.Inputs[0], &y, &c.Value, &c.Column} {
		if name := []string{f.x, f.y, f.value, f.node}[i]; name != "" {
			var err error
			if *target, err = t.Find(name); err != nil {
				return c, err
			}
		}
	}
	if f.y != "" {
		c.Inputs = append(c.Inputs, y)
	}
	if !sure && (f.x == "" || f.value == "") {
		return c, fmt.Errorf("choose the columns with --x and --value, by name or number:%s", listColumns(t))
	}
	return c, nil
}

func listColumns(t *table.Table) (list string) {
	for i, column := range t.Columns {
		list += fmt.Sprintf("\n%4d  %-24.40q first %q", i+1, column.Name, t.Preview[0][i])
	}
	return list
}
