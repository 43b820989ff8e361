package engine

import (
	"bytes"
	"reflect"

	"hearsay/core/author/table"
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
	register("table.resembles", func(_ *Session, _ none, file []byte) (bool, error) { return table.Resembles(file), nil })
	register("table.preview", func(s *Session, args importArgs, file []byte) (tablePreview, error) {
		latest := &s.importing
		if err := latest.read(file, args); err != nil {
			return tablePreview{}, err
		}
		preview := tablePreview{Table: latest.table, Choice: latest.choice, Open: latest.open, Doubts: latest.data.Doubts, Outcome: latest.data.Notes}
		if latest.refusal != nil {
			preview.Outcome, preview.Problem = []string{}, latest.refusal.Error()
		}
		return preview, nil
	})
	register("table.import", func(s *Session, args importArgs, file []byte) (nothing withBytes[imported], _ error) {
		latest := &s.importing
		if err := latest.read(file, args); err != nil {
			return nothing, err
		}
		if latest.refusal != nil {
			return nothing, latest.refusal
		}
		text, warning, err := latest.data.Scenario(args.Name)
		return withBytes[imported]{imported{warning}, text}, err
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
func (latest *importing) read(file []byte, args importArgs) error {
	fresh := latest.table == nil || !bytes.Equal(file, latest.file) || args.Stations != latest.stations
	if fresh {
		t, err := table.Read(file)
		if err == nil && args.Stations != "" {
			err = t.Locate([]byte(args.Stations))
		}
		if err != nil {
			return err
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
	return nil
}
