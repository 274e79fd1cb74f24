package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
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

// runQuietly runs a command line with a glance in place of the screen.
func runQuietly(args ...string) error {
	cmd := Root()
	cmd.SetArgs(args)
	cmd.SetOut(io.Discard)
	cmd.SetErr(io.Discard)
	return cmd.Execute()
}

func TestBreedingAGardenWhereNobodyHasHatchedIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := runQuietly("play", "--out", "empty"); err != nil {
		t.Fatal(err)
	}
	if err := runQuietly("breed", "--out", "empty", "--days", "1"); err == nil || !strings.Contains(err.Error(), "nobody lives in empty") {
		t.Errorf("it gave %v", err)
	}
}

func TestPlayOffersNoFlagThatItLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := runQuietly("breed", "--world", "garden", "--population", "2", "--select", "exec:echo 1", "--days", "0"); err != nil {
		t.Fatal(err)
	}
	if err := runQuietly("play", defaultRunFolder); err == nil || !strings.Contains(err.Error(), "only breed") {
		t.Errorf("it gave %v", err)
	}
}
