package pack

const (
	preamble                 = 8 // bytes before a module's first section
	codeSection, dataSection = 10, 11

	moreBit = 0x80 // set in each byte of a number but its last
)

// A cursor is the bytes of a module that are still to be read. It never reads past their end.
type cursor []byte

func (c *cursor) take(n int) []byte {
	n = min(n, len(*c))
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

// digits takes the bytes of a number in LEB128.
func (c *cursor) digits() []byte {
	n := 0
	for n < len(*c) && (*c)[n] >= moreBit {
		n++
	}
	return c.take(n + 1)
}

// number reads up to 28 bits.
func (c *cursor) number() int {
	value, digits := 0, c.digits()
	for i, digit := range digits[:min(4, len(digits))] {
		value |= int(digit&^moreBit) << (7 * i)
	}
	return value
}

func (c *cursor) section() (id byte, content cursor) {
	id = c.take(1)[0]
	return id, c.take(c.number())
}
