package formula

import (
	"hearsay/core/base/field"
	"hearsay/core/base/key"
)

// Key declares a formula, for [Read].
func Key(name, title, help string) key.Key[field.Value] {
	return key.Value(name, title, help).With("type", `"string"`).With("maxLength", MaxLength).Show(key.Formula)
}
