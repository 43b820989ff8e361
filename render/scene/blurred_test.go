package scene

import (
	"slices"
	"testing"

	"hearsay/core/model/scenario"
	"hearsay/core/run/timeline"
)

func TestABlurredKernelIsSaidInThePicture(t *testing.T) {
	s, err := scenario.Read([]byte(`{"graph": {"type": "ring", "nodes": 1000},
		"problem": {"type": "kernel", "domain": [[0, 1], [0, 1]], "grid": 4, "kernel": {"type": "matern32", "width": 0.02}, "truth": "x"}}`))
	if err != nil {
		t.Fatal(err)
	}
	if all := texts(Build(timeline.New(s).Frame(timeline.Options{}), screen)); !slices.Contains(all, "Approximate: the kernel is blurred") {
		t.Errorf("the labels are %q", all)
	}
}
