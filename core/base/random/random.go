// Package random gives every purpose, node and step its own stream of random numbers.
//
// A draw depends on nothing but the seed and those labels. So changing the graph leaves the data
// alone, baselines see the same data, and a checkpoint need not hold any generator.
package random

// Key names a family of streams.
type Key uint64

// NewKey is the key of one purpose, such as "noise", under a seed.
func NewKey(seed int64, purpose string) Key {
	key := Key(mix(uint64(seed)))
	for _, letter := range purpose {
		key = key.For(int(letter))
	}
	return key
}

// Keys are those of one purpose for each node.
func Keys(seed int64, purpose string, nodes int) []Key {
	family, keys := NewKey(seed, purpose), make([]Key, nodes)
	for node := range keys {
		keys[node] = family.For(node)
	}
	return keys
}

// For is the key of one member of the family, such as a node.
func (key Key) For(member int) Key { return Key(mix(uint64(key) ^ mix(uint64(member)+golden))) }

// At is the stream of one step.
func (key Key) At(step int) Stream { return Stream{mix(uint64(key) + uint64(step)*golden)} }

// Ahead repeats keys for so many steps: at step k, copy j gives the streams of step k + j.
func Ahead(keys []Key, steps int) []Key {
	ahead := make([]Key, steps*len(keys))
	for i := range ahead {
		ahead[i] = keys[i%len(keys)] + Key(i/len(keys))*golden
	}
	return ahead
}

// Stream is a SplitMix64 generator (Steele, Lea and Flood, 2014).
type Stream struct{ state uint64 }

// golden is 2⁶⁴/φ.
const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 is uniform on all 64-bit words.
func (s *Stream) Uint64() uint64 {
	s.state += golden
	return mix(s.state)
}

// Uniform is uniform on [0, 1).
func (s *Stream) Uniform() float64 { return float64(int64(s.Uint64()>>11)) * 0x1p-53 }

// Below is uniform on the whole numbers from 0 to n − 1.
func (s *Stream) Below(n int) int { return int(s.Uint64() % uint64(n)) }
