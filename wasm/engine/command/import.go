package command

import tables "hearsay/core/table"

// tablePreview is a table as the import dialog shows it, under one choice of columns.
type tablePreview struct {
	*tables.Table
	Choice  tables.Choice `json:"choice"`
	Outcome []string      `json:"outcome"` // what the choice would give
	Problem string        `json:"problem"` // or why it gives nothing
}

type importArgs struct {
	Choice *tables.Choice `json:"choice"` // nil for a first guess
	Name   string         `json:"name"`   // of the file
}

func init() {
	register("table.resembles", func(_ *Session, _ none, file []byte) (bool, error) { return tables.Resembles(file), nil })
	register("table.preview", func(_ *Session, args importArgs, file []byte) (*tablePreview, error) {
		t, choice, err := args.read(file)
		if err != nil {
			return nil, err
		}
		data, err := t.Select(choice)
		if err != nil {
			return &tablePreview{Table: t, Choice: choice, Outcome: []string{}, Problem: err.Error()}, nil
		}
		return &tablePreview{Table: t, Choice: choice, Outcome: data.Notes}, nil
	})
	register("table.import", func(_ *Session, args importArgs, file []byte) ([]byte, error) {
		t, choice, err := args.read(file)
		if err != nil {
			return nil, err
		}
		data, err := t.Select(choice)
		if err != nil {
			return nil, err
		}
		return data.Scenario(args.Name)
	})
}

func (args importArgs) read(file []byte) (t *tables.Table, choice tables.Choice, err error) {
	if t, err = tables.Read(file); err != nil {
		return nil, choice, err
	}
	if args.Choice != nil {
		return t, *args.Choice, nil
	}
	choice, _ = t.Guess()
	return t, choice, nil
}
