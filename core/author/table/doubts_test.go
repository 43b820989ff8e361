package table

import (
	"fmt"
	"testing"
)

func TestDoubtsAreShownAndCanBeOverruled(t *testing.T) {
	for _, c := range []struct {
		file, kind      string
		rows, overruled int
	}{
		{"x,y\n1,370\n2,-99.99\n3,374\n4,-99.990\n5,378\n", Codes, 3, 5},
		{"x,y\n1,0\n2,310\n3,-9.99\n4,25\n", Codes, 3, 4},
		{"x,y\n1,12\n2,999.9\n3,-9999\n4,25\n", Codes, 2, 4},
		{"x,y\n1,1.2\n2,99.00\n3,4.5\n", Codes, 2, 3},
		{"x,y\n1,1\n2,4\n3,5\n6,10\n", Totals, 4, 3},
		{"n,x,y\na,1,5\na,2,6\nSubtotal,3,11\nb,3,5\nb,4,1\nTotal,10,17\n", Totals, 4, 6},
		{"n,x,y\nTotal,6,16\na,1,5\na,2,6\nb,3,5\n", Totals, 3, 4},
		{"x,y,type\n1,200,Total\n2,212,Annular\n3,224,Partial\n4,234,Total\n", Totals, 4, 2},
		{"x,y,grade\n1,90,Good\n2,80,Good\n3,50,Average\n4,40,Average\n", Totals, 4, 2},
	} {
		d, err := selected(c.file, nil)
		if err != nil || d.Rows != c.rows || len(d.Doubts) != 1 || d.Doubts[0].Kind != c.kind {
			t.Errorf("%q: got %d rows, %v, %v; want %d rows and a doubt about %s", c.file, d.Rows, d.Doubts, err, c.rows, c.kind)
			continue
		}
		other, err := selected(c.file, func(choice *Choice) { choice.Skip[c.kind] = !d.Doubts[0].Skipped })
		if err != nil || other.Rows != c.overruled {
			t.Errorf("%q, overruled: got %d rows, %v; want %d", c.file, other.Rows, err, c.overruled)
		}
	}
}

func TestOrdinaryNinesRaiseNoDoubt(t *testing.T) {
	for _, value := range []string{"999", "99", "-0.99"} {
		if d, err := selected(fmt.Sprintf("x,y\n1,-5\n2,%s\n3,900\n", value), nil); err != nil || len(d.Doubts) > 0 {
			t.Errorf("%s: got %v, %v", value, d.Doubts, err)
		}
	}
}
