//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestARunWhoseReaderHasGoneSavesAndReports(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		dir := filepath.Join(t.TempDir(), "run")
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		cmd := smallBreed(dir, "--for", "1m")
		cmd.Stdout, cmd.Stderr = writer, writer
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		awaitSave(t, dir, false)
		_, _, _ = reader.Close(), writer.Close(), cmd.Process.Signal(signal)
		if err := cmd.Wait(); err != nil {
			t.Errorf("after %v: %v", signal, err)
		}
		if _, err := os.Stat(filepath.Join(dir, "report.html")); err != nil {
			t.Errorf("after %v: %v", signal, err)
		}
	}
}

func inShell(setting string, cmd *exec.Cmd) *exec.Cmd {
	return exec.Command("sh", append([]string{"-c", setting + `; exec "$@"`, "sh"}, cmd.Args...)...)
}

func TestTheUmaskDecidesWhoSharesARun(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	finish(t, inShell("umask 002", smallBreed(dir, "--days", "0")))
	for _, name := range []string{"run.lock", "history.db", "checkpoints/00000001.checkpoint"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Mode().Perm() != 0o664 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
}

func TestAFullDiskAtOpeningIsNamed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "run")
	want := finish(t, smallBreed(dir, "--days", "1"))
	if out, err := inShell("ulimit -f 1", smallBreed(dir, "--days", "2")).CombinedOutput(); err == nil || !strings.Contains(string(out), "the disk is full") {
		t.Errorf("got %v: %s", err, out)
	}
	if got := finish(t, smallBreed(dir, "--days", "0")); got != want {
		t.Errorf("it resumed at %+v, not %+v", got, want)
	}
}
