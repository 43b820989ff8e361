//go:build !amd64 && !(wasm && goexperiment.simd)

package vec

func combine(list []Combination, n int, in *Operands) {
	for i := range list {
		list[i].Dot = combinePlain(&list[i], 0, n, in)
	}
}
