package engine

import (
	"bytes"
	"reflect"

	"hearsay/core/author/table"
	"hearsay/core/base/refusal"
)

// tablePreview is a table as the import dialog shows it, under one choice of columns.
type tablePreview struct {
	*table.Table
	Choice  table.Choice  `json:"choice"`
	Open    bool          `json:"open"`    // the choice is a guess among several
	Doubts  []table.Doubt `json:"doubts"`  // about rows
	Outcome []string      `json:"outcome"` // what the choice would give
	Problem string        `json:"problem"` // or why it gives nothing
}

type importArgs struct {
	Choice   *table.Choice `json:"choice"`   // nil for a first guess
	Name     string        `json:"name"`     // of the file
	Stations string        `json:"stations"` // a second table, of their places
}

// imported goes with the text of a scenario that was made from a table.
type imported struct {
	Warning string `json:"warning"`
}

func init() {
	register("table.resembles", func(_ *Session, _ none, file []byte) bool { return table.Resembles(file) })
	register("table.preview", func(s *Session, args importArgs, file []byte) tablePreview {
		latest := &s.importing
		latest.read(file, args)
		preview := tablePreview{Table: latest.table, Choice: latest.choice, Open: latest.open, Doubts: latest.data.Doubts, Outcome: latest.data.Notes}
		if latest.refusal != nil {
			preview.Outcome, preview.Problem = []string{}, latest.refusal.Error()
		}
		return preview
	})
	register("table.import", func(s *Session, args importArgs, file []byte) withBytes[imported] {
		latest := &s.importing
		latest.read(file, args)
		refusal.Check(latest.refusal)
		text, warning, err := latest.data.Scenario(args.Name)
		refusal.Check(err)
		return withBytes[imported]{imported{warning}, text}
	})
}

// importing is the latest table and choice, since a large file takes seconds to read again.
type importing struct {
	file     []byte
	stations string
	table    *table.Table
	choice   table.Choice
	open     bool
	data     *table.Data
	refusal  error // of the choice
}

// read brings in what has changed.
func (latest *importing) read(file []byte, args importArgs) {
	fresh := latest.table == nil || !bytes.Equal(file, latest.file) || args.Stations != latest.stations
	if fresh {
		t := refusal.Must(table.Read(file))
		if args.Stations != "" {
			refusal.Check(t.Locate([]byte(args.Stations)))
		}
		latest.file, latest.stations, latest.table = file, args.Stations, t
	}
	choice, sure := args.Choice, true
	if choice == nil {
		choice = new(table.Choice)
		*choice, sure = latest.table.Guess()
	}
	if latest.open = !sure; fresh || !reflect.DeepEqual(*choice, latest.choice) {
		latest.choice = *choice
		latest.data, latest.refusal = latest.table.Select(*choice)
	}
}
