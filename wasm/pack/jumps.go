package pack

import "slices"

const (
	opBlock, opIf, opEnd    = 0x02, 0x04, 0x0b
	opBr, opBrIf, opBrTable = 0x0c, 0x0d, 0x0e
	opI64Store, opI64Const  = 0x37, 0x42
	opF32Const, opF64Const  = 0x43, 0x44

	returnAddressLength = 5 // bytes
)

// steadyJumps returns a module with three kinds of number restated. As Go compiles them they
// differ every time, so each ends a repeat that a compressor would have found.
//
//   - A branch counts blocks from the innermost. Counted from the outermost, most go to the same two.
//   - A call stores its return address, which is near that of the call before.
//   - A table of branches rises by 0 or 1.
//
// Only the low seven bits of a byte change, and none that guides the walk. So the result can be
// walked in the same way and restored, even where an instruction is misread, as those of SIMD are.
func steadyJumps(module []byte) []byte {
	module = slices.Clone(module)
	for sections := cursor(module[preamble:]); len(sections) > 0; {
		if id, content := sections.section(); id == codeSection {
			for range content.number() {
				steadyFunction(content.take(content.number()))
			}
		}
	}
	return module
}

func steadyFunction(code cursor) {
	for range 2 * code.number() { // the count and type of each group of locals
		code.digits()
	}
	var depth byte
	var lastReturn [returnAddressLength]byte
	for len(code) > 0 {
		switch op := code.take(1)[0]; {
		case opBlock <= op && op <= opIf:
			code.digits()
			depth++
		case op == opEnd:
			depth--
		case op == opBr || op == opBrIf:
			from := [1]byte{depth}
			restate(code.digits(), from[:])
		case op == opBrTable:
			var last [1]byte
			for n := code.number(); n >= 0 && len(code) > 0; n-- {
				restate(code.digits(), last[:])
			}
		case op == opI64Const:
			if n := code.digits(); len(n) == len(lastReturn) && len(code) > 0 && code[0] == opI64Store {
				restate(n, lastReturn[:])
			}
		case op == opF32Const:
			code.take(4)
		case op == opF64Const:
			code.take(8)
		default:
			for range operands(op) {
				code.digits()
			}
		}
	}
}

// restate subtracts the bytes of last from those of a number, and leaves the number's in last.
func restate(number, last []byte) {
	for i := range min(len(number), len(last)) {
		number[i], last[i] = number[i]&moreBit|(number[i]-last[i])&^moreBit, number[i]
	}
}

// operands is how many numbers follow an opcode.
func operands(op byte) int {
	switch {
	case op == 0x11 || 0x28 <= op && op <= 0x3e: // indirect calls, loads and stores
		return 2
	case op == 0x10 || 0x20 <= op && op <= 0x41 || op >= 0xfc: // calls, variables, constants and prefixes
		return 1
	}
	return 0
}
