package engine

import (
	"bytes"
	"reflect"

	"hearsay/core/author/table"
)

// tablePreview is a table as the import dialog shows it, under one choice of columns.
type tablePreview struct {
	*table.Table
	Choice  table.Choice `json:"choice"`
	Outcome []string     `json:"outcome"` // what the choice would give
	Problem string       `json:"problem"` // or why it gives nothing
}

type importArgs struct {
	Choice *table.Choice `json:"choice"` // nil for a first guess
	Name   string        `json:"name"`   // of the file
}

func init() {
	register("table.resembles", func(_ *Session, _ none, file []byte) (bool, error) { return table.Resembles(file), nil })
	register("table.preview", func(s *Session, args importArgs, file []byte) (tablePreview, error) {
		latest := &s.importing
		if err := latest.read(file, args.Choice); err != nil {
			return tablePreview{}, err
		}
		if latest.refusal != nil {
			return tablePreview{Table: latest.table, Choice: latest.choice, Outcome: []string{}, Problem: latest.refusal.Error()}, nil
		}
		return tablePreview{Table: latest.table, Choice: latest.choice, Outcome: latest.data.Notes}, nil
	})
	register("table.import", func(s *Session, args importArgs, file []byte) ([]byte, error) {
		latest := &s.importing
		if err := latest.read(file, args.Choice); err != nil {
			return nil, err
		}
		if latest.refusal != nil {
			return nil, latest.refusal
		}
		return latest.data.Scenario(args.Name)
	})
}

// importing is the latest table and choice, since a large file takes seconds to read again.
type importing struct {
	file    []byte
	table   *table.Table
	choice  table.Choice
	data    *table.Data
	refusal error // of the choice
}

// read brings in what has changed. A nil choice asks for a guess.
func (latest *importing) read(file []byte, choice *table.Choice) error {
	fresh := latest.table == nil || !bytes.Equal(file, latest.file)
	if fresh {
		t, err := table.Read(file)
		if err != nil {
			return err
		}
		latest.file, latest.table = file, t
	}
	if choice == nil {
		guess, _ := latest.table.Guess()
		choice = &guess
	}
	if fresh || !reflect.DeepEqual(*choice, latest.choice) {
		latest.choice = *choice
		latest.data, latest.refusal = latest.table.Select(*choice)
	}
	return nil
}
