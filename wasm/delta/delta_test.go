package delta

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWhatTheBaseHoldsIsNotSentAgain(t *testing.T) {
	base := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(base)
	content := slices.Concat(base[60_000:], []byte("something new"), base[:50_000])
	difference, err := Pack(base, content)
	if err != nil || len(difference) > 1000 {
		t.Fatalf("%d bytes, %v", len(difference), err)
	}
	if got, err := Expand(base, difference); err != nil || !bytes.Equal(got, content) {
		t.Errorf("the content did not come back: %v", err)
	}
	base[70_000]++
	if _, err := Expand(base, difference); err == nil {
		t.Error("another base was accepted")
	}
}
