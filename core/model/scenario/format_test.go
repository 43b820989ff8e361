package scenario

import (
	"bytes"
	"os"
	"testing"
)

func TestPublishedSchemaIsCurrent(t *testing.T) {
	published, err := os.ReadFile("../../../assets/scenario.schema.json")
	if err != nil || !bytes.Equal(published, SchemaFile()) {
		t.Errorf("assets/scenario.schema.json is stale (%v); run make generate", err)
	}
}
