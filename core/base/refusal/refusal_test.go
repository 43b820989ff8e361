package refusal

import (
	"errors"
	"testing"
)

func caught(work func()) (err error) {
	defer Catch(&err)
	work()
	return nil
}

func TestOnlyARefusalIsCaught(t *testing.T) {
	reason := errors.New("no")
	if err := caught(func() { Raise(reason) }); err != reason {
		t.Errorf("a refusal gave %v", err)
	}
	if err := caught(func() {}); err != nil {
		t.Errorf("no refusal gave %v", err)
	}
	defer func() {
		if recover() != reason {
			t.Error("another panic did not go on")
		}
	}()
	_ = caught(func() { panic(reason) })
}
