package links

import (
	"fmt"
	"math"
	"math/bits"

	"hearsay/core/base/field"
	"hearsay/core/base/key"
	"hearsay/core/base/random"
)

var keepKey = key.Int("keep", "Coordinates kept", "In each message; by default a quarter of them.").Between(1, 1e9).LogSlider(1, 64)

// readTop keeps the largest coordinates, each with its position.
func readTop(o field.Object, dim int) compressor {
	keep := min(keepKey.Or(o, (dim+3)/4), dim)
	return compressor{
		name:   fmt.Sprintf("top %d of %d", keep, dim),
		breaks: Entire,
		cost:   Cost{float64(keep), float64(keep * (NumberBits + bits.Len(uint(dim-1))))},
		lag:    float64(dim) / float64(keep), // the mean wait of a coordinate
		open: func(s Setup) func(c, gap []float64, _ random.Stream) {
			sizes := s.Scratch(1, dim)
			return func(c, gap []float64, _ random.Stream) { addLargest(c, gap, keep, sizes) }
		},
	}
}

// addLargest adds so many of the largest entries of gap to c. Of equal ones, it takes the first.
func addLargest(c, gap []float64, keep int, sizes []float64) {
	for i, x := range gap {
		sizes[i] = math.Abs(x)
	}
	least, ties := nthLargest(sizes, keep-1), 0
	for _, size := range sizes[:keep] {
		if size == least {
			ties++
		}
	}
	for i, x := range gap {
		if size := math.Abs(x); size > least {
			c[i] += x
		} else if size == least && ties > 0 {
			c[i] += x
			ties--
		}
	}
}

// nthLargest reorders x so that none before x[n] is smaller and none after is larger, and returns
// x[n]. It is Hoare's selection, which takes linear time where a sort would not.
func nthLargest(x []float64, n int) float64 {
	for lo, hi := 0, len(x)-1; lo < hi; {
		pivot, i, j := x[n], lo, hi
		for i <= j {
			for x[i] > pivot {
				i++
			}
			for x[j] < pivot {
				j--
			}
			if i <= j {
				x[i], x[j] = x[j], x[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			lo = i
		}
		if n < i {
			hi = j
		}
	}
	return x[n]
}
