package cli_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"testing"

	"savannah/internal/cli"
)

func benchJSON(t *testing.T, result any, args ...string) {
	t.Helper()
	var out bytes.Buffer
	if status := cli.Run(append([]string{"bench", "--json"}, args...), &out, os.Stderr); status != 0 {
		t.Fatalf("bench %v ended with status %d", args, status)
	}
	if err := json.Unmarshal(out.Bytes(), result); err != nil {
		t.Fatal(err)
	}
}

func TestATraceAccountsForEveryChangeToHealth(t *testing.T) {
	var life struct {
		Trace []struct {
			Health  float64
			Changes []struct{ Amount float64 }
		}
	}
	benchJSON(t, &life, "free-flow", "--trace", "1")
	health := 1.0
	for i, step := range life.Trace {
		for _, change := range step.Changes {
			health += change.Amount
		}
		if math.Abs(health-step.Health) > 1e-9 {
			t.Fatalf("at step %d the changes add up to %v, but health is %v", i+1, health, step.Health)
		}
	}
	if health > 1e-9 {
		t.Errorf("the trace ends with health %v", health)
	}
}

func TestThePythonExampleFindsMates(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	var scores struct{ Results []struct{ Mean float64 } }
	benchJSON(t, &scores, "exec:python3 ../../examples/forager.py", "--lives", "6", "--timeout", "1m")
	if mean := scores.Results[0].Mean; mean < 1 {
		t.Errorf("it mated %v times a life", mean)
	}
}
