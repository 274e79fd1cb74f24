//go:build unix

package cluster_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// workloads are the three kinds of work, each as small as will make several jobs.
var workloads = map[string]string{
	"bench":   "bench founder drives --lives 24",
	"trial":   "breed --by trial --population 4 --generations 3 --save-every 1ms",
	"islands": "breed --islands 3 --population 6 --migrate-every 1 --migrants 1 --days 3 --save-every 1ms",
}

// command is a workload with a folder of its own.
type command struct {
	t    testing.TB
	args []string
	dir  string
}

func newCommand(t testing.TB, line string) command {
	c := command{t, append(strings.Fields(line), "--json"), t.TempDir()}
	if c.args[0] != "bench" {
		c.args = append(c.args, "--out", c.dir)
	}
	return c
}

func (c command) start(more ...string) *process {
	return savannah(c.t, nil, slices.Concat(c.args, more)...)
}

func (c command) on(s *server) *process { return c.start("--nats", s.url(), "--nats-wait", "2m") }

// outcome is the scores or the state hash that a command printed.
func (p *process) outcome() string {
	p.t.Helper()
	var printed struct {
		Results json.RawMessage
		Runs    []struct {
			StateHash string `json:"state_hash"`
		}
		StateHash string `json:"state_hash"`
	}
	if err := json.Unmarshal([]byte(p.results(0).stdout.String()), &printed); err != nil || len(printed.Results)+len(printed.Runs)+len(printed.StateHash) == 0 {
		p.t.Fatalf("%v printed %s: %v", p.cmd.Args, &p.stdout, err)
	}
	return fmt.Sprint(string(printed.Results), printed.Runs, printed.StateHash)
}

// hardships each carry out a command on a server, and return the process that finishes it.
var hardships = map[string]func(t *testing.T, s *server, c command) *process{
	"one worker": func(_ *testing.T, s *server, c command) *process {
		s.worker()
		return c.on(s)
	},
	"three workers": func(_ *testing.T, s *server, c command) *process {
		s.worker()
		s.worker()
		s.worker()
		return c.on(s).says("cores: 3")
	},
	"a worker killed mid-job": func(t *testing.T, s *server, c command) *process {
		victim, js, run := s.worker(), s.inspect(), c.on(s)
		freezeMidJob(t, victim, js, run)
		victim.kill()
		s.worker()
		return run
	},
	"a worker that leaves": func(t *testing.T, s *server, c command) *process {
		leaver, js, run := s.worker(), s.inspect(), c.on(s)
		freezeMidJob(t, leaver, js, run)
		leaver.signal(os.Interrupt)
		leaver.signal(syscall.SIGCONT)
		leaver.results(0)
		s.worker()
		return run
	},
	"results delivered twice": func(t *testing.T, s *server, c command) *process {
		js, repeated := s.inspect(), new(atomic.Int64)
		_, err := js.Conn().Subscribe("savannah.results.>", func(m *nats.Msg) {
			if m.Header.Get("Echo") == "" {
				echo := nats.NewMsg(m.Subject)
				echo.Data, echo.Header = m.Data, nats.Header{"Echo": {"yes"}, "Savannah-Object": m.Header.Values("Savannah-Object")}
				if _, err := js.PublishMsg(t.Context(), echo); err == nil {
					repeated.Add(1)
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		s.worker()
		run := c.on(s)
		run.until("results were repeated", func() bool { return repeated.Load() > 2 })
		return run
	},
	"the server killed and restarted": func(t *testing.T, s *server, c command) *process {
		return restart(t, s, c, s.args)
	},
	"the server restarted without its files": func(t *testing.T, s *server, c command) *process {
		return restart(t, s, c, append(slices.Clone(s.args), "-sd", t.TempDir()))
	},
	"the coordinator killed and resumed": func(t *testing.T, s *server, c command) *process {
		worker, js, run := s.worker(), s.inspect(), c.on(s)
		if c.args[0] == "breed" {
			run.until("it saved", func() bool {
				saved, _ := filepath.Glob(filepath.Join(c.dir, "checkpoints", "*.checkpoint"))
				return len(saved) > 1
			})
		}
		freezeMidJob(t, worker, js, run)
		run.kill()
		worker.signal(syscall.SIGCONT)
		return c.on(s)
	},
}

func restart(t *testing.T, s *server, c command, args []string) *process {
	worker, js, run := s.worker(), s.inspect(), c.on(s)
	freezeMidJob(t, worker, js, run)
	s.kill()
	worker.signal(syscall.SIGCONT)
	run.says("Lost the NATS server")
	s.args = args
	s.start()
	return run
}

// freezeMidJob stops the only worker at a moment when it holds a job.
func freezeMidJob(t *testing.T, worker *process, js jetstream.JetStream, run *process) {
	holding := func() bool { return jobsHeld(t, js) > 0 }
	run.until("the worker held a job", func() bool {
		if !holding() {
			return false
		}
		worker.signal(syscall.SIGSTOP)
		if holding() {
			return true
		}
		worker.signal(syscall.SIGCONT)
		return false
	})
}

func TestClustersAgreeWithOneMachine(t *testing.T) {
	t.Parallel()
	// With messages this small, islands go through the object store and lives do not.
	config := serverConfig(t, "max_payload: 16KB")
	// The cases mostly wait for redelivery, so more run at once than there are cores.
	var cases sync.WaitGroup
	defer cases.Wait()
	places := make(chan struct{}, 8)
	for kind, line := range workloads {
		local := newCommand(t, line).start().outcome()
		for name, hardship := range hardships {
			cases.Go(func() {
				places <- struct{}{}
				defer func() { <-places }()
				t.Run(kind+"/"+name, func(t *testing.T) {
					if remote := hardship(t, startJetStream(t, "-c", config), newCommand(t, line)).outcome(); remote != local {
						t.Errorf("the cluster gives %s, and one machine %s", remote, local)
					}
				})
			})
		}
	}
}

func TestAStudyOnWorkersAgreesWithOneMachine(t *testing.T) {
	t.Parallel()
	example, err := filepath.Abs("../../examples/ackley-littman.toml")
	if err != nil {
		t.Fatal(err)
	}
	study := func() command {
		c := newCommand(t, "study --seeds 1 --days 2 --population 4")
		c.args = append(c.args, example)
		return c
	}
	s := startJetStream(t)
	s.worker()
	if remote, local := study().on(s).outcome(), study().start().outcome(); remote != local {
		t.Errorf("the cluster gives %s, and one machine %s", remote, local)
	}
}

func TestRunsOnOneServerDoNotMixAndLeaveNothing(t *testing.T) {
	t.Parallel()
	s := startJetStream(t, "-c", serverConfig(t, "max_payload: 16KB")) // so that the islands go through the object store
	var lines []string
	var runs []*process
	for _, seed := range []string{" --seed 2", " --seed 3"} {
		for _, line := range []string{workloads["bench"], "breed --islands 2 --population 40 --days 1"} {
			lines, runs = append(lines, line+seed), append(runs, newCommand(t, line+seed).on(s))
		}
	}
	for _, run := range runs {
		run.says("Waiting up to")
	}
	s.worker()
	s.worker()
	outcomes := map[string]bool{}
	for i, run := range runs {
		remote, local := run.outcome(), newCommand(t, lines[i]).start().outcome()
		if remote != local || outcomes[remote] {
			t.Errorf("%s gives %s on the cluster, and %s alone", lines[i], remote, local)
		}
		outcomes[remote] = true
	}
	for info := range s.inspect().ListStreams(t.Context()).Info() {
		// A deleted object leaves a small marker.
		if used, left := info.State.LastSeq > 0, info.State.Bytes; !used || left > 8<<10 {
			t.Errorf("%s: used: %v; bytes left: %d", info.Config.Name, used, left)
		}
	}
}
