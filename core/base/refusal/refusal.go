// Package refusal lets the reader of a file, or a command, give up from any depth, so that it needs
// no error handling of its own. Its exported function turns the refusal into an error.
package refusal

type raised struct{ error }

// Raise ends the nearest function that has deferred [Catch]. It does not return.
func Raise(reason error) { panic(raised{reason}) }

// Check raises err, unless it is nil.
func Check(err error) {
	if err != nil {
		Raise(err)
	}
}

// Must is the result of a call, whose error it raises if there is one.
func Must[T any](result T, err error) T {
	Check(err)
	return result
}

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
