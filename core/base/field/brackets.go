package field

// move is what one byte of JSON does to a scan.
type move struct {
	next         uint8 // outside, quoted or escaped
	depth, comma int8
}

const (
	outside = iota
	quoted
	escaped
)

var moves = func() (table [4][256]move) {
	for b := range 256 {
		table[quoted][b].next, table[escaped][b].next = quoted, quoted
	}
	table[outside]['"'].next, table[quoted]['"'].next, table[quoted]['\\'].next = quoted, outside, escaped
	table[outside]['['].depth, table[outside]['{'].depth = 1, 1
	table[outside][']'].depth, table[outside]['}'].depth = -1, -1
	table[outside][','].comma = 1
	return table
}()

// scanBrackets counts the commas directly within the outermost brackets, and finds the offset of the first
// bracket past MaxDepth, or −1. It goes by table: in WebAssembly, branches make 32 MB take a second.
func scanBrackets(json string) (commas, tooDeep int) {
	var state uint8
	depth := 0
	for i := range len(json) {
		m := &moves[state&3][json[i]]
		if state, depth = m.next, depth+int(m.depth); depth > MaxDepth {
			return commas, i
		}
		commas += int(m.comma) & int(int32(depth-2)>>31) // the mask is all ones below depth 2
	}
	return commas, -1
}
