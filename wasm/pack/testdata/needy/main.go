// Needy does everything for which the runtime reads a function's tables.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type chain struct {
	next  *chain
	value *int
}

// Sum grows the stack, and collects garbage while only the stack holds the chain.
func (c *chain) Sum(n int) int {
	if n == 0 {
		runtime.GC()
		sum := 0
		for ; c != nil; c = c.next {
			sum += *c.value
		}
		return sum
	}
	link := chain{c, new(n)}
	return link.Sum(n - 1)
}

func attempt(work func()) {
	defer func() { fmt.Println(recover()) }()
	work()
}

func main() {
	sum := reflect.ValueOf((*chain)(nil)).MethodByName("Sum").Interface().(func(int) int)
	made := reflect.MakeFunc(reflect.TypeOf(sum), reflect.ValueOf(sum).Call).Interface().(func(int) int)
	done := make(chan int)
	go func() { done <- made(1000) }()
	total := <-done
	fmt.Println(total)
	attempt(func() { _ = make([]int, 3)[total] })
	attempt(func() { fmt.Println((*chain)(nil).next) })
}
