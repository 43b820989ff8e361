// Package seq has what package slices lacks.
package seq

// Map is f of each item, or nil if there are none.
func Map[From, To any](items []From, f func(From) To) []To {
	if len(items) == 0 {
		return nil
	}
	all := make([]To, len(items))
	for i, item := range items {
		all[i] = f(item)
	}
	return all
}
