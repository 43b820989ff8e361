package command

import (
	"hearsay/core/scenario"
	"hearsay/core/theory"
)

func init() { register("check", check) }

// check needs no session, so the page can give it a Worker of its own.
func check(_ *Session, _ none, file []byte) (theory.Report, error) {
	s, err := scenario.Read(file)
	if err != nil {
		return theory.Report{}, err
	}
	return s.Check(), nil
}
