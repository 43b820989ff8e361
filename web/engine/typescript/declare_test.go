package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hearsay/core/model/theory"
	"hearsay/web/engine"
)

const root = "../../.."

func TestGeneratedTypesAreFresh(t *testing.T) {
	want := declare(root, engine.Signatures())
	for name, file := range want {
		if got, _ := os.ReadFile(filepath.Join(root, folder, name)); string(got) != string(file.Data) {
			t.Errorf("%s/%s is stale; run make generate", folder, name)
		}
	}
	if files, _ := os.ReadDir(filepath.Join(root, folder)); len(files) != len(want) {
		t.Errorf("%s has %d files, not %d; run make generate", folder, len(files), len(want))
	}
}

func TestTypesFollowTheJSON(t *testing.T) {
	type inner struct {
		At *[2]int `json:"at"`
	}
	type reply struct {
		*inner
		Verdict  theory.Status `json:"verdict"`
		Children []reply       `json:"children,omitempty"`
		Skipped  int           `json:"-"`
		Private  int
	}
	files := declare(root, map[string]engine.Signature{"ask": {Args: reflect.TypeFor[struct{}](), Result: reflect.TypeFor[reply]()}})
	for name, want := range map[string]string{
		"commands.ts":   `"ask": { args: Record<string, never>; result: import("./typescript").Reply }`,
		"typescript.ts": "{\n  at: [number, number] | null;\n  verdict: import(\"./theory\").Status;\n  children?: Array<Reply>;\n}",
		"theory.ts":     `"holds" | "fails"`,
	} {
		if got := string(files[name].Data); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s:\n%s", name, want, got)
		}
	}
}
