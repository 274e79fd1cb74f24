//go:build unix

package external

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"savannah/world"
)

// play asks a program for three actions, and returns the last.
func play(t *testing.T, command string, timeout time.Duration) (world.Action, error) {
	t.Helper()
	mind, err := Program{Command: command, Timeout: timeout}.Start(t.Context(), 7)
	if err != nil {
		t.Fatal(err)
	}
	var senses world.Senses
	senses.Levels[world.Fat], senses.Levels[world.Water.Here()] = 9, 200
	mind.Act(&senses)
	mind.Act(&senses)
	action := mind.Act(&senses)
	return action, mind.Close()
}

func answering(line string) string {
	return `read hello; while read question; do printf '` + line + `'; done`
}

func TestAProgramReadsAGreetingAndThenOneLineAStep(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	action, err := play(t, "tee "+log+" | { "+answering(`{"action":"move-fast.sw"}\n`)+"; }", time.Minute)
	if err != nil || action.String() != "move-fast.sw" {
		t.Fatalf("got %v, %v", action, err)
	}
	text, _ := os.ReadFile(log)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	var g greeting
	if err := json.Unmarshal([]byte(lines[0]), &g); err != nil || g.Protocol != 1 || len(g.Senses) != world.SenseCount || g.Actions[world.Drink] != "drink" {
		t.Errorf("the greeting is %s (%v)", lines[0], err)
	}
	if want := `{"step":3,"senses":{"fat":9,"water.here":200}}`; len(lines) != 4 || lines[3] != want {
		t.Errorf("the questions are %q, want the last to be %s", lines[1:], want)
	}
}

func TestAnswersAsProgramsReallyPrintThem(t *testing.T) {
	for _, line := range []string{
		`{"action":"drink"}\r\n`,
		`\357\273\277{"action":"drink"}\n`,
		`\n { "why": "thirst", "action": "drink" } \n\n`,
		`{"Action":"Drink"}\n`,
	} {
		if action, err := play(t, answering(line), time.Minute); action != world.Drink || err != nil {
			t.Errorf("%s gave %v, %v", line, action, err)
		}
	}
}

func TestAFailureIsNamed(t *testing.T) {
	for command, want := range map[string]string{
		`read hello; read one; echo '{"action":"rest"}'; exit 3`: "at step 2 the program stopped answering (exit status 3)",
		"no-such-program":                     "exit status 127",
		answering(`thinking...\n`):            `at step 1 the program answered "thinking..."`,
		answering(`{"action":4}\n`):           "answer with a line such as",
		answering(`{"action":"fly"}\n`):       `unknown action "fly"`,
		answering(`{"action":"move"}\n`):      `unknown action "move"`,
		`while :; do printf '%1000s' x; done`: "a line of more than",
	} {
		if action, err := play(t, command, time.Minute); action != world.Rest || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, %v; want an error with %q", command, action, err, want)
		}
	}
}

func TestAProgramThatHangsIsKilled(t *testing.T) {
	for _, command := range []string{"sleep 600; true", `yes ''`} {
		if _, err := play(t, command, 100*time.Millisecond); err == nil || !strings.Contains(err.Error(), "gave no answer within 100ms") {
			t.Errorf("%s gave %v", command, err)
		}
	}
}

func TestAProgramThatOutstaysItsLifeIsNoFailure(t *testing.T) {
	if _, err := play(t, answering(`{"action":"rest"}\n`)+"; sleep 600", time.Minute); err != nil {
		t.Error(err)
	}
}

func TestCancellingEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	mind, err := Program{Command: "sleep 600", Timeout: time.Hour}.Start(ctx, 1)
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	mind.Act(new(world.Senses))
	if mind.Close() == nil {
		t.Error("a life that was cut short reported no failure")
	}
}
