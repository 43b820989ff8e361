package pack

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

// The runtime describes each function in tables, laid out as pcHeader, moduledata and _func in
// its symtab.go and runtime2.go. These are offsets into those structs.
const (
	headerStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount, headerNames, headerUnits, headerValues, headerFuncs = 8, 32, 40, 56, 64

	moduleFuncData, moduleEnd = 43 * 8, 44 * 8 // gofunc and epclntab

	funcName, funcSP, funcFile, funcLine, funcTableCount = 4, 16, 20, 24, 28
	funcUnit, funcStartLine, funcDataCount, funcTables   = 32, 36, 43, 44

	noFuncData = math.MaxUint32
)

// What a running program reads, by the numbers of internal/abi. WebAssembly has no signals, so it
// never asks where a goroutine may be interrupted.
var (
	neededTables   = []int{1, 4}       // StackMapIndex, PanicBounds
	neededFuncData = []int{0, 1, 2, 4} // pointer maps of arguments and locals, stack objects, defers
	neededNames    = []string{"reflect.makeFuncStub", "reflect.methodValueCall"}
)

// dropTraceTables zeroes the names, files, lines and inlining of functions in a program's memory, and
// keeps what collects garbage, grows stacks and recovers from panics. It reports whether it found the tables.
func dropTraceTables(memory image) bool {
	header := bytes.Index(memory, []byte(headerStart))
	if header < 0 {
		return false
	}
	part := func(field int) int { return header + memory.at(header+field) }
	names, units, values, funcs := part(headerNames), part(headerUnits), part(headerValues), part(headerFuncs)
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(header)), uint64(names)))
	if module < 0 {
		return false
	}
	funcData, end := memory.at(module+moduleFuncData), memory.at(module+moduleEnd)
	if funcData <= funcs || end <= funcData || end > len(memory) {
		return false
	}

	keptNames := newPool(memory[names:units], nameLength)
	keptValues := newPool(memory[values:funcs], tableLength)
	needed := map[int]bool{} // for each offset into funcData
	for i := range memory.at(header + headerCount) {
		f := funcs + memory.at(funcs+8*i+4)
		name := memory[names+memory.at(f+funcName):]
		keptNames.keepIf(slices.Contains(neededNames, string(name[:nameLength(name)-1])), memory, f+funcName)
		keptValues.keepIf(true, memory, f+funcSP)
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			memory.set(f+field, 0)
		}
		tables := memory.at(f + funcTableCount)
		for k := range tables {
			keptValues.keepIf(slices.Contains(neededTables, k), memory, f+funcTables+4*k)
		}
		for k := range int(memory[f+funcDataCount]) {
			field := f + funcTables + 4*(tables+k)
			offset := memory.at(field)
			keep := slices.Contains(neededFuncData, k)
			needed[offset] = needed[offset] || keep
			if !keep {
				memory.set(field, noFuncData)
			}
		}
	}

	clear(memory[names:funcs])
	copy(memory[names:], keptNames.kept)
	copy(memory[values:], keptValues.kept)
	delete(needed, noFuncData)
	starts := slices.Sorted(maps.Keys(needed))
	for i, next := range starts[1:] {
		if !needed[starts[i]] {
			clear(memory[funcData+starts[i] : funcData+next])
		}
	}
	return true
}

// An image is a program's memory, whose offsets and addresses all fit 32 bits.
type image []byte

func (m image) at(address int) int { return int(binary.LittleEndian.Uint32(m[address:])) }

func (m image) set(address, value int) { binary.LittleEndian.PutUint32(m[address:], uint32(value)) }

// A pool gathers the items of a table that are still needed. Offset 0 stands for no item.
type pool struct {
	all, kept []byte
	length    func(item []byte) int
	moved     map[int]int
}

func newPool(all []byte, length func([]byte) int) *pool {
	return &pool{all: all, kept: []byte{0}, length: length, moved: map[int]int{0: 0}}
}

// keepIf makes the offset in a field that of its item in p.kept, or else 0.
func (p *pool) keepIf(needed bool, memory image, field int) {
	offset := 0
	if needed {
		offset = memory.at(field)
	}
	if _, known := p.moved[offset]; !known {
		p.moved[offset] = len(p.kept)
		p.kept = append(p.kept, p.all[offset:][:p.length(p.all[offset:])]...)
	}
	memory.set(field, p.moved[offset])
}

func nameLength(name []byte) int { return bytes.IndexByte(name, 0) + 1 }

// tableLength measures a list of pairs of numbers. A zero ends it, except as its first number.
func tableLength(table []byte) int {
	rest := cursor(table)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(table) - len(rest)
}
