// Package pack makes Go's WebAssembly small to download. Strip rewrites a binary as a smaller one
// that runs the same, and Pack compresses that. web/src/worker/unpack.ts undoes Pack.
package pack

import (
	"bytes"
	"compress/gzip"
	_ "unsafe" // for go:linkname

	"github.com/andybalholm/brotli"
)

// Effort is how hard Pack tries.
type Effort int

// Best takes about two seconds a megabyte, and Quick a hundredth of that.
const (
	Quick Effort = 1
	Best  Effort = brotli.BestCompression
)

// Brotli may refer to a dictionary of common words, which would cost a visitor ten times what it saves.
// The encoder has no option to leave it out, but finds no word once this index of it is empty.
//
//go:linkname wordIndex github.com/andybalholm/brotli.kStaticDictionaryBuckets
var wordIndex [1 << 15]uint16

func init() { clear(wordIndex[:]) }

// Pack compresses a binary with Brotli. It wraps that in gzip for the checksum, which Brotli lacks
// and which a browser verifies by itself, even over plain HTTP.
func Pack(binary []byte, effort Effort) []byte {
	// The options are valid, and writing to memory cannot fail.
	var packed bytes.Buffer
	wrapper, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	writer := brotli.NewWriterOptions(wrapper, brotli.WriterOptions{Quality: int(effort), LGWin: 24})
	_, _ = writer.Write(steadyJumps(binary))
	_ = writer.Close()
	_ = wrapper.Close()
	return packed.Bytes()
}
