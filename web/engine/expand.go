package engine

import (
	"errors"

	"hearsay/wasm/delta"
)

type expandArgs struct {
	Base uint `json:"base"`
}

func init() { register("expand", expand) }

// expand rebuilds the stage's binary. The file holds Base bytes of the engine's, then their difference.
func expand(_ *Session, args expandArgs, file []byte) ([]byte, error) {
	if args.Base > uint(len(file)) {
		return nil, errors.New("expand: the base is longer than the file")
	}
	return delta.Expand(file[:args.Base], file[args.Base:])
}
