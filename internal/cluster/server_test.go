//go:build unix

package cluster_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// serverProgram builds the stock nats-server, at the version in go.mod.
var serverProgram = sync.OnceValues(func() (string, error) {
	path, err := exec.Command("go", "tool", "-n", "nats-server").Output()
	return strings.TrimSpace(string(path)), err
})

// server is a real NATS server on loopback.
type server struct {
	*process
	port string
	args []string
}

func startServer(t testing.TB, args ...string) *server {
	t.Helper()
	s := &server{process: &process{t: t}, port: "-1", args: args}
	s.start()
	return s
}

func startJetStream(t testing.TB, args ...string) *server {
	t.Helper()
	return startServer(t, append([]string{"-js", "-sd", t.TempDir()}, args...)...)
}

func serverConfig(t testing.TB, text string) (path string) {
	path = filepath.Join(t.TempDir(), "nats.conf")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// start lets the server choose a free port the first time, and keeps to it after.
func (s *server) start() {
	s.t.Helper()
	program, err := serverProgram()
	if err != nil {
		s.t.Fatalf("'go tool nats-server' cannot be built: %v", err)
	}
	s.process = start(s.t, nil, program, append([]string{"-a", "127.0.0.1", "-p", s.port}, s.args...)...).says("Server is ready")
	s.port = regexp.MustCompile(`client connections on 127.0.0.1:(\d+)`).FindStringSubmatch(s.stderr.String())[1]
}

func (s *server) url() string { return "nats://127.0.0.1:" + s.port }

func (s *server) worker() *process {
	s.t.Helper()
	return savannah(s.t, []string{"GOMAXPROCS=1"}, "worker", "--json", "--nats", s.url()).says("is ready")
}

// inspect connects the test itself.
func (s *server) inspect() jetstream.JetStream {
	s.t.Helper()
	conn, err := nats.Connect(s.url())
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	if err != nil {
		s.t.Fatal(err)
	}
	return js
}

// jobsHeld is how many jobs the workers have taken and not finished.
func jobsHeld(t testing.TB, js jetstream.JetStream) (held int) {
	stream, err := js.Stream(t.Context(), "SAVANNAH_JOBS")
	if err != nil {
		t.Fatal(err)
	}
	for info := range stream.ListConsumers(t.Context()).Info() {
		held += info.NumAckPending
	}
	return held
}
