package engine

import (
	"bytes"
	"fmt"
	"testing"
)

func TestAnImportDoesNotDependOnEarlierOnes(t *testing.T) {
	const first, second = "x,value\n1,2\n2,3\n3,5\n4,4\n5,7\n6,8\n", "x,value\n1,9\n2,3\n3,5\n4,4\n5,7\n6,1\n"
	nodes := func(count int) string {
		return fmt.Sprintf(`{"choice": {"inputs": [0], "value": 1, "assign": "region", "nodes": %d}}`, count)
	}
	used := new(Session)
	for _, call := range [][2]string{
		{`{}`, first}, {nodes(2), first}, {nodes(2), first}, {nodes(2), second}, {nodes(50), second},
		{nodes(3), second}, {nodes(3), ""}, {`{}`, second},
	} {
		for _, name := range []string{"table.preview", "table.import"} {
			reply, text := used.Call(name, []byte(call[0]), []byte(call[1]))
			wantReply, wantText := new(Session).Call(name, []byte(call[0]), []byte(call[1]))
			if !bytes.Equal(reply, wantReply) || !bytes.Equal(text, wantText) {
				t.Errorf("%s %q: got %s %s, want %s %s", name, call, reply, text, wantReply, wantText)
			}
		}
	}
}
