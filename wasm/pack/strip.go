package pack

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Strip drops from a binary what only a stack trace reads. It leaves the code as it is.
//
// It also joins the data into one segment. The linker makes up to 100,000, to skip runs of zeros,
// but their addresses compress far worse than the zeros do.
func Strip(module []byte) ([]byte, error) {
	stripped := slices.Clone(module[:preamble])
	for sections := cursor(module[preamble:]); len(sections) > 0; {
		id, content := sections.section()
		if id == dataSection {
			memory := readData(content)
			if !dropTraceTables(memory) {
				return nil, errors.New("the binary's function table is not that of Go 1.27, which wasm/pack knows")
			}
			content = writeData(memory)
		}
		stripped = append(binary.AppendUvarint(append(stripped, id), uint64(len(content))), content...)
	}
	return stripped, nil
}

// readData is the memory that a data section fills.
func readData(section cursor) []byte {
	var memory []byte
	for range section.number() {
		section.take(2) // memory 0, i32.const
		address := section.number()
		section.take(1) // end
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

func writeData(memory []byte) []byte {
	oneSegmentAtZero := []byte{1, 0, 0x41, 0, 0x0b}
	return append(binary.AppendUvarint(oneSegmentAtZero, uint64(len(memory))), memory...)
}
