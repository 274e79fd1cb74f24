//go:build unix

package cli_test

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"savannah/saves/runs"
)

var kills = flag.Int("kills", 9, "how many times TestAKilledRunResumes kills its run")

func smallBreed(dir string, more ...string) *exec.Cmd {
	return exec.Command("savannah", append([]string{"breed", "--json", "--population", "40", "--workers", "1", "--out", dir}, more...)...)
}

type bred struct {
	Days      int
	StateHash string `json:"state_hash"`
}

func finish(t *testing.T, cmd *exec.Cmd) (result bred) {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil || json.Unmarshal(out, &result) != nil || strings.Contains(stderr.String(), "warning") {
		t.Fatalf("%v: %v\n%s%s", cmd, err, out, &stderr)
	}
	return result
}

// dumpHistory is every value in every table but the run's identity.
func dumpHistory(t *testing.T, dir string) string {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, "history.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	ask := func(query string) (answer string) {
		if err := db.QueryRow(query).Scan(&answer); err != nil {
			t.Fatal(err)
		}
		return answer
	}
	dump := ask("PRAGMA integrity_check")
	for table := range strings.SplitSeq(ask("SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name != 'run'"), ",") {
		values := ask(fmt.Sprintf("SELECT group_concat('quote(' || name || ')') FROM pragma_table_info('%s')", table))
		dump += ask(fmt.Sprintf("SELECT json_group_array(json_array(%s)) FROM %s", values, table))
	}
	return dump
}

func newestSave(dir string) (name string, drafting bool) {
	entries, _ := os.ReadDir(filepath.Join(dir, "checkpoints"))
	if len(entries) == 0 {
		return "", false
	}
	return entries[len(entries)-1].Name(), strings.HasPrefix(entries[0].Name(), ".")
}

// awaitSave waits for a run to be writing a checkpoint, or to have written one.
func awaitSave(t *testing.T, dir string, whileWriting bool) {
	t.Helper()
	before, _ := newestSave(dir)
	saved := false
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Microsecond) {
		name, drafting := newestSave(dir)
		if saved = saved || name != before && !strings.HasPrefix(name, "."); saved && (drafting || !whileWriting) {
			return
		}
	}
	t.Error("the run never saved")
}

func TestAKilledRunResumes(t *testing.T) {
	killed, unbroken := filepath.Join(t.TempDir(), "killed"), filepath.Join(t.TempDir(), "unbroken")
	random, torn := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for kill := range *kills {
		cmd := smallBreed(killed, "--save-every", "100ms")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		// A third of the kills fall in starting, a third anywhere, and a third in a checkpoint.
		if kill%3 > 0 {
			awaitSave(t, killed, kill%3 == 2)
		}
		if kill%3 < 2 {
			time.Sleep(time.Duration(random.IntN(300_000)) * time.Microsecond)
		}
		_ = cmd.Process.Kill()
		if _ = cmd.Wait(); cmd.ProcessState.Exited() {
			t.Fatalf("before kill %d the run ended by itself: %v", kill+1, cmd.ProcessState)
		}
		drafts, _ := filepath.Glob(filepath.Join(killed, "checkpoints", ".*"))
		for _, draft := range drafts {
			torn[draft] = true
		}
	}
	days := fmt.Sprint(3 + finish(t, smallBreed(killed, "--days", "0")).Days)
	got, want := finish(t, smallBreed(killed, "--days", days)), finish(t, smallBreed(unbroken, "--days", days))
	if got != want {
		t.Errorf("the killed run reached %+v and the unbroken one %+v", got, want)
	}
	if dumpHistory(t, killed) != dumpHistory(t, unbroken) {
		t.Error("the histories differ")
	}
	if _, drafting := newestSave(killed); drafting {
		t.Error("a draft was left behind")
	}
	t.Logf("%d kills in %s days; %d left a checkpoint half written", *kills, days, len(torn))
}

func TestAnInterruptedRunSaves(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	cmd := smallBreed(dir)
	var out strings.Builder
	cmd.Stdout = &out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	awaitSave(t, dir, false)
	time.Sleep(100 * time.Millisecond)
	if refusal, err := smallBreed(dir).CombinedOutput(); err == nil || !strings.Contains(string(refusal), runs.ErrBusy.Error()) {
		t.Errorf("a second process gave %v: %s", err, refusal)
	}
	_ = cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	if again := finish(t, smallBreed(dir, "--days", "0")); !strings.Contains(out.String(), again.StateHash) {
		t.Errorf("it stopped with %s but resumed at %+v", &out, again)
	}
}

// A limit on the size of files fails a write just as a full disk does.
func TestAFullDiskLeavesTheLastSave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	want, history := finish(t, smallBreed(dir, "--world", "standard", "--days", "2")), dumpHistory(t, dir)
	for _, blocks := range []string{"70", "200"} { // the history fails first, then the checkpoint
		limited := inShell("ulimit -f "+blocks, smallBreed(dir, "--days", "4"))
		if out, err := limited.CombinedOutput(); err == nil || !strings.Contains(string(out), "last good checkpoint") {
			t.Errorf("got %v: %s", err, out)
		}
		if got := finish(t, smallBreed(dir, "--days", "0")); got != want || dumpHistory(t, dir) != history {
			t.Errorf("it resumed at %+v, not %+v, or with another history", got, want)
		}
	}
}
