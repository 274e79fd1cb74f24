//go:build unix

package cluster_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"savannah/internal/cli"
)

// asSavannah is set in the environment of a copy of the test binary that is to be the command.
const asSavannah = "SAVANNAH_TEST_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asSavannah) != "" {
		os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
	}
	m.Run()
}

// limit is far longer than anything takes, so that only a hang reaches it.
const limit = 3 * time.Minute

// process is a program that a test has started, and which ends with the test.
type process struct {
	t              testing.TB
	cmd            *exec.Cmd
	stdout, stderr output
	ended          chan struct{}
}

// output may be read while it is being written.
type output struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (o *output) Write(data []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(data)
}

func (o *output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}

func start(t testing.TB, env []string, program string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.Command(program, args...), ended: make(chan struct{})}
	// Not the user's own environment, which may hold credentials for a real server.
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = append([]string{asSavannah + "=1"}, env...), &p.stdout, &p.stderr
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // status reads the outcome
		close(p.ended)
	}()
	t.Cleanup(p.kill)
	return p
}

func savannah(t testing.TB, env []string, args ...string) *process {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return start(t, env, self, args...)
}

// signal may find that the process has ended already.
func (p *process) signal(s os.Signal) { _ = p.cmd.Process.Signal(s) }

func (p *process) kill() {
	p.signal(os.Kill)
	<-p.ended
}

func (p *process) running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

func (p *process) status() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(limit):
		p.t.Fatalf("%v hangs:\n%s", p.cmd.Args, &p.stderr)
	}
	return p.cmd.ProcessState.ExitCode()
}

// results waits for an exit status, with some words on standard error.
func (p *process) results(status int, words ...string) *process {
	p.t.Helper()
	if got := p.status(); got != status {
		p.t.Fatalf("%v ended with %d, not %d:\n%s", p.cmd.Args, got, status, &p.stderr)
	}
	for _, word := range words {
		p.says(word)
	}
	return p
}

// says waits for some words on standard error.
func (p *process) says(words string) *process {
	p.t.Helper()
	p.until("it said "+words, func() bool { return strings.Contains(p.stderr.String(), words) })
	return p
}

// until waits for something that must come about while the process runs.
func (p *process) until(what string, happened func() bool) {
	p.t.Helper()
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		running := p.running()
		if happened() {
			return
		}
		if !running || time.Since(began) > limit {
			p.t.Fatalf("%v ended or hung before %s:\n%s", p.cmd.Args, what, &p.stderr)
		}
	}
}
