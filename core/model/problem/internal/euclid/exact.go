package euclid

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"hearsay/core/base/dense"
)

// prime is the modulus of exact arithmetic.
const prime = 1<<61 - 1

// exactRank is the rank of the rows, each entry taken as the decimal that a file writes for it.
// It eliminates modulo a prime, so nothing is rounded; the rank could come out low only if the
// prime divided every largest nonzero minor.
func exactRank(n int, matrices []dense.Matrix) int {
	var basis [][]uint64 // each starts at its leading entry, which is 1
	row := make([]uint64, n)
	for _, m := range matrices {
		for i := 0; i < m.Rows && len(basis) < n; i++ {
			for j, x := range m.Row(i) {
				row[j] = residue(x)
			}
			for _, q := range basis {
				if tail := row[n-len(q):]; tail[0] != 0 {
					addMultiple(tail, prime-tail[0], q)
				}
			}
			if lead := slices.IndexFunc(row, func(x uint64) bool { return x != 0 }); lead >= 0 {
				q := make([]uint64, n-lead)
				addMultiple(q, raised(row[lead], prime-2), row[lead:]) // Fermat's inverse
				basis = append(basis, q)
			}
		}
	}
	return len(basis)
}

// residue is x·10³⁴⁰ modulo the prime. With 17 digits at most, that is a whole number.
func residue(x float64) uint64 {
	if x == 0 {
		return 0
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits, _ := strconv.ParseUint(whole+fraction, 10, 64)
	places, _ := strconv.Atoi(exponent)
	if x < 0 {
		digits = prime - digits
	}
	return times(digits, raised(10, uint64(340+places-len(fraction))))
}

func addMultiple(dst []uint64, c uint64, x []uint64) {
	for i := range x {
		dst[i] = (dst[i] + times(c, x[i])) % prime
	}
}

// times uses 2⁶¹ ≡ 1.
func times(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return (hi<<3 + lo>>61 + lo&prime) % prime
}

func raised(base, exponent uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; base, exponent = times(base, base), exponent/2 {
		if exponent%2 == 1 {
			result = times(result, base)
		}
	}
	return result
}
