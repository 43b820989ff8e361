//go:build goexperiment.simd

package vec

import "unsafe"

// In Go's WebAssembly every branch that is taken passes through a jump table, and each bounds
// check is a branch of its own. So the vector loops take blocks through array pointers and check
// nothing; the plain forms, on which the tests also run, check every vector. The loads are written
// out: behind a helper, even one for a broadcast, the compiler works out all the addresses first
// and spills them, which shows as a large frame under -gcflags=-S.
type block [blockSize / 2][2]float64

const blockSize = 24

// blockSizes has the compiler make a loop for each size of block, with no test of the size in it.
type blockSizes interface {
	[4]float64 | [8]float64 | [12]float64 | [16]float64 | [20]float64 | [blockSize]float64
}

func blockAt(x []float64, i int) *block {
	return (*block)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(x)), 8*i))
}

func (b *block) plus(i int) *block { return (*block)(unsafe.Add(unsafe.Pointer(b), 8*i)) }

// endSetUp ends the basic block with a branch that is never taken. In one block with its set-up,
// the body of a loop would have every address spilled.
func endSetUp(start int) {
	if start < 0 {
		panic("vec: a vector starts before its array")
	}
}
