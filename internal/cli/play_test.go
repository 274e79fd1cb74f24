package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"
)

func TestPlayMakesAGardenOnceAndGuestsJoinIt(t *testing.T) {
	t.Chdir(t.TempDir())
	play := func(args ...string) (result playResult, err error) {
		var output bytes.Buffer
		cmd := playCommand(glance)
		cmd.Flags().Bool("json", true, "")
		cmd.SetArgs(append(args, "--paused"))
		cmd.SetOut(&output)
		cmd.SetErr(io.Discard)
		if err := cmd.Execute(); err != nil {
			return result, err
		}
		return result, json.Unmarshal(output.Bytes(), &result)
	}
	for joined, args := range [][]string{{}, {"founder"}, {"savannah-garden", "founder", "--world", "garden"}} {
		if result, err := play(args...); err != nil || result.Population != joined {
			t.Fatalf("play %v gave %+v, %v", args, result, err)
		}
	}
	if _, err := play("--seed", "2"); err == nil {
		t.Error("another seed was accepted for the same garden")
	}
}
