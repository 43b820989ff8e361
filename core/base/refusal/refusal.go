// Package refusal lets the reader of a file give up from any depth, so that it needs no error
// handling of its own. Its exported function turns the refusal into an error.
package refusal

type raised struct{ error }

// Raise ends the nearest function that has deferred [Catch]. It does not return.
func Raise(reason error) { panic(raised{reason}) }

// Catch, when deferred, sets *err to the reason of a refusal. Any other panic goes on.
func Catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case raised:
		*err = cause.error
	default:
		panic(cause)
	}
}
