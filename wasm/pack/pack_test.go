package pack

import (
	"bytes"
	"testing"
)

func TestJumpsAreRestated(t *testing.T) {
	module := func(code ...byte) []byte {
		size := byte(len(code) + 1)
		return append([]byte{0, 'a', 's', 'm', 1, 0, 0, 0, codeSection, size + 2, 1, size, 0}, code...)
	}
	const void = 0x40
	for name, c := range map[string]struct{ code, want []byte }{
		"branches to one block become alike": {
			[]byte{opBlock, void, opBlock, void, opBr, 1, opEnd, opBrIf, 0},
			[]byte{opBlock, void, opBlock, void, opBr, 127, opEnd, opBrIf, 127},
		},
		"a table holds its rises": {[]byte{opBrTable, 3, 0, 1, 1, 2}, []byte{opBrTable, 3, 0, 1, 0, 1}},
		"a return address holds its change": {
			[]byte{opI64Const, 0x83, 0x80, 0x90, 0xf9, 1, opI64Store, 3, 0, opI64Const, 0x85, 0x80, 0x90, 0xf9, 1, opI64Store},
			[]byte{opI64Const, 0x83, 0x80, 0x90, 0xf9, 1, opI64Store, 3, 0, opI64Const, 0x82, 0x80, 0x80, 0x80, 0, opI64Store},
		},
		"a misread table ends with its function": {[]byte{opBrTable, 100, 5, 0x86}, []byte{opBrTable, 100, 5, 0x81}},
	} {
		if got := steadyJumps(module(c.code...)); !bytes.Equal(got, module(c.want...)) {
			t.Errorf("%s: got % x", name, got)
		}
	}
}

// The page's decoder has no dictionary. With one, these words would take about a third of their length.
func TestNoWordComesFromTheDictionary(t *testing.T) {
	words := []byte("\x00asm\x01\x00\x00\x00\x00\x7f" + "international government information understanding particularly development")
	const gzipWrapper = 23
	if size := len(Pack(words, Best)) - gzipWrapper; size < len(words)*2/3 {
		t.Errorf("%d bytes became %d", len(words), size)
	}
}
