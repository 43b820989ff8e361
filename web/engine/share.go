package engine

import (
	"encoding/json"
	"errors"

	"hearsay/core/author/share"
	"hearsay/core/base/refusal"
)

type shareArgs struct {
	Page   string          `json:"page"` // the address that the link opens
	View   json.RawMessage `json:"view"`
	Lesson *share.Place    `json:"lesson"`
}

// shared is a link to the run at its current step. Address is "" if the scenario is too large for one.
type shared struct {
	Address string      `json:"address"`
	Step    int         `json:"step"`
	Code    *share.Code `json:"code"`
}

func init() {
	register("share.link", func(s *Session, args shareArgs, _ []byte) shared {
		fragment, err := share.Encode(share.Link{Step: s.target(), View: args.View, Lesson: args.Lesson, Scenario: s.text})
		if errors.Is(err, share.ErrTooLarge) {
			return shared{Step: s.target()}
		}
		refusal.Check(err)
		address := args.Page + "#" + fragment
		return shared{address, s.target(), share.QR(address)}
	})
	register("share.open", func(_ *Session, _ none, fragment []byte) withBytes[share.Link] {
		link := refusal.Must(share.Decode(string(fragment)))
		return withBytes[share.Link]{link, link.Scenario}
	})
}
