package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedLoopsAreFresh(t *testing.T) {
	want, err := unroll()
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("../" + target); !bytes.Equal(got, want) {
		t.Errorf("%s is stale; run make generate", target)
	}
}
