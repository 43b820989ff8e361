// Package engine is what the page can ask of the engine: a [Session] and a table of named
// commands with JSON arguments. It is plain Go, so it is tested natively.
package engine

//go:generate go run ./typescript

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"hearsay/core/author/edit"
	"hearsay/core/base/field"
	"hearsay/core/base/refusal"
)

// Reply answers one command. At most one of Value and Failure is set.
type Reply struct {
	Value   any      `json:"value,omitempty"`
	Failure *Failure `json:"failure,omitempty"`
	Bytes   []byte   `json:"-"` // travels beside the JSON
}

// Failure says why a command was not carried out.
type Failure struct {
	Message   string       `json:"message"`
	Place     *field.Error `json:"place,omitempty"`     // for a refused file
	Unmatched bool         `json:"unmatched,omitempty"` // an [edit.Unmatched], which the user may overrule
	Crashed   bool         `json:"crashed"`             // the session can no longer be trusted
}

// none stands for the arguments or the result of a command that has none.
type none struct{}

// withBytes is a result that has bytes beside its value.
type withBytes[Value any] struct {
	value Value
	bytes []byte
}

func (w withBytes[Value]) reply() Reply { return Reply{Value: w.value, Bytes: w.bytes} }

type replier interface{ reply() Reply }

// Signature holds the types of a command, from which those of TypeScript are generated.
type Signature struct{ Args, Result reflect.Type }

var (
	commands   = map[string]func(s *Session, args, file []byte) (any, error){}
	signatures = map[string]Signature{}
)

// Signatures lists the commands by name.
func Signatures() map[string]Signature { return signatures }

// register adds a command; call it from init. Its result is sent as JSON, except that a []byte
// is sent as it is, and a [withBytes] carries both. It fails by raising a [refusal].
func register[Args, Result any](name string, run func(s *Session, args Args, file []byte) Result) {
	if commands[name] != nil {
		panic("engine: " + name + " is registered twice")
	}
	result := reflect.TypeFor[Result]()
	if result.Implements(reflect.TypeFor[replier]()) {
		result = result.Field(0).Type
	}
	signatures[name] = Signature{reflect.TypeFor[Args](), result}
	commands[name] = func(s *Session, encoded, file []byte) (_ any, err error) {
		defer refusal.Catch(&err)
		var args Args
		decoder := json.NewDecoder(bytes.NewReader(encoded))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&args); err != nil {
			return nil, fmt.Errorf("the arguments of %s: %w", name, err)
		}
		return run(s, args, file), nil
	}
}

// Call runs a command, and returns its [Reply] as JSON and the bytes that go with it.
func (s *Session) Call(name string, args, file []byte) (reply, attached []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, attached = encode(Reply{Failure: &Failure{Message: fmt.Sprint(cause), Crashed: true}})
		}
	}()
	run := commands[name]
	if run == nil {
		return refuse(fmt.Errorf("the engine has no command %q", name))
	}
	result, err := run(s, args, file)
	if err != nil {
		return refuse(err)
	}
	switch result := result.(type) {
	case replier:
		return encode(result.reply())
	case []byte:
		return encode(Reply{Bytes: append([]byte{}, result...)}) // never nil: an empty file is a file
	}
	return encode(Reply{Value: result})
}

func refuse(err error) (reply, attached []byte) {
	failure := &Failure{Message: err.Error(), Unmatched: errors.As(err, new(*edit.Unmatched))}
	errors.As(err, &failure.Place)
	return encode(Reply{Failure: failure})
}

func encode(r Reply) (reply, attached []byte) {
	reply, err := json.Marshal(r)
	if err != nil {
		return refuse(err)
	}
	return reply, r.Bytes
}
