//go:build unix

package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheManualsMindRunsInAModuleOfItsOwn(t *testing.T) {
	const name = "docs/minds.md"
	blocks := parsePage(name, read(t, filepath.Join(moduleRoot, name))).labelled
	for _, label := range []string{"go.mod", "main.go", "commands", "output"} {
		if blocks[label] == "" {
			t.Fatalf("%s has no block labelled %s", name, label)
		}
	}
	checkout, err := filepath.Abs(moduleRoot)
	if err != nil {
		t.Fatal(err)
	}
	parent := t.TempDir()
	module := filepath.Join(parent, "mine")
	if err := errors.Join(
		os.Symlink(checkout, filepath.Join(parent, "savannah")),
		os.Mkdir(module, 0o777),
		os.WriteFile(filepath.Join(module, "go.mod"), []byte(blocks["go.mod"]), 0o666),
		os.WriteFile(filepath.Join(module, "main.go"), []byte(blocks["main.go"]), 0o666),
	); err != nil {
		t.Fatal(err)
	}
	var messages strings.Builder
	shell := exec.CommandContext(t.Context(), "sh", "-ec", blocks["commands"])
	shell.Dir, shell.Stderr = module, &messages
	if output, err := shell.Output(); err != nil || string(output) != blocks["output"] {
		t.Errorf("got %q, want %q: %v\n%s", output, blocks["output"], err, &messages)
	}
}
