// Command hearsay runs, checks, draws and publishes scenarios without a browser.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// The exit statuses.
const (
	exitOK      = 0
	exitRefused = 1 // a refused file or a diverged run
	exitUsage   = 2
)

// A command is one subcommand.
type command struct {
	operands string // such as "FILE" or "[DIR]"; brackets make one optional
	summary  string
	// define declares the command's flags and returns what to do once they are parsed.
	define func(flags *flag.FlagSet) action
}

// An action does a command's work. It fails by raising a [refusal].
type action func(c call)

// A call is one use of a command.
type call struct {
	operands       []string // as many as the command declares
	stdout, stderr io.Writer
}

// note tells the user something beside the output.
func (c call) note(format string, args ...any) { say(c.stderr, "hearsay: "+format, args...) }

func (c call) warn(warnings ...string) {
	for _, warning := range warnings {
		c.note("warning: %s", warning)
	}
}

var commands = map[string]command{
	"check":    {"FILE", "Say whether the theorems cover a scenario.", defineCheck},
	"figure":   {"FILE", "Draw a step of a run as SVG, as the page shows it, or animate the run.", defineFigure},
	"forecast": {"FILE", "Print the expected error at every step, without a run.", defineForecast},
	"import":   {"FILE", "Turn a CSV or TSV of measurements into a scenario.", defineImport},
	"lesson":   {"FILE", "Check a lesson's claims on several seeds.", defineLesson},
	"mark":     {"LESSON DIR", "Replay a folder of hand-ins to a challenge, and print the marks as CSV.", defineMark},
	"run":      {"FILE", "Run a scenario and print its estimates and errors as JSON.", defineRun},
	"serve":    {"[DIR]", "Serve the site, or a folder that holds one, to this computer's browser.", defineServe},
	"site":     {"DIR", "Publish a folder of scenarios and lessons as a static site with a gallery.", defineSite},
	"sweep":    {"FILE", "Print the final error for each value of one or two settings.", defineSweep},
}

// A usageError is a mistake in the arguments, as opposed to one in a file.
type usageError struct{ error }

// misuse refuses the arguments.
func misuse(format string, args ...any) { checkUsage(fmt.Errorf(format, args...)) }

// checkUsage refuses the arguments for any error.
func checkUsage(err error) {
	if err != nil {
		refusal.Raise(usageError{err})
	}
}

func main() {
	os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr))
}

// execute runs a command line and returns its exit status.
func execute(args []string, stdout, stderr io.Writer) int {
	err := dispatch(args, stdout, stderr)
	if err == nil {
		return exitOK
	}
	say(stderr, "hearsay: %v", err)
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitRefused
}

func dispatch(args []string, stdout, stderr io.Writer) (err error) {
	defer refusal.Catch(&err)
	switch {
	case len(args) == 0:
		misuse("name a command\n\n%s", overview())
	case len(args) == 2 && args[0] == "help":
		args = []string{args[1], "--help"}
	case slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]):
		say(stdout, "%s", overview())
		return nil
	}
	name := args[0]
	chosen, known := commands[name]
	if !known {
		misuse("unknown command %q; %s", name, field.Suggest(name, slices.Sorted(maps.Keys(commands))))
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := chosen.define(flags)
	operands, err := parse(flags, args[1:], chosen.operands)
	switch {
	case errors.Is(err, flag.ErrHelp):
		say(stdout, "%s", chosen.help(flags))
	case err != nil:
		misuse("%v\n\n%s", err, chosen.help(flags))
	default:
		act(call{operands, stdout, stderr})
	}
	return nil
}

// parse reads flags before, between and after the operands, and checks the operands' number against their description.
func parse(flags *flag.FlagSet, args []string, described string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	wanted := strings.Fields(described)
	if len(operands) > len(wanted) {
		return nil, fmt.Errorf("unexpected argument %q", operands[len(wanted)])
	}
	if missing := wanted[len(operands):]; len(missing) > 0 && !strings.HasPrefix(missing[0], "[") {
		return nil, fmt.Errorf("%s is missing", missing[0])
	}
	return operands, nil
}

func overview() string {
	text := "Usage: hearsay COMMAND [flags]\n"
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		text += fmt.Sprintf("\n  %-16s %s", name+" "+commands[name].operands, commands[name].summary)
	}
	return text + "\n\n`hearsay help COMMAND` lists a command's flags."
}

func (c command) help(flags *flag.FlagSet) string {
	text := fmt.Sprintf("Usage: hearsay %s %s [flags]\n%s\n", flags.Name(), c.operands, c.summary)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		text += fmt.Sprintf("\n  --%-18s %s", f.Name+" "+value, usage)
	})
	return text
}

// say writes a line for a person. If that fails there is nowhere left to report it.
func say(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(w, format+"\n", args...)
}
