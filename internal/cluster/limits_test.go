//go:build unix

package cluster_test

import (
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestAServersLimitsAreKept(t *testing.T) {
	want := newCommand(t, workloads["bench"]).start().outcome()
	for _, limit := range []string{"max_request_batch: 256", "max_ack_pending: 10000", "max_ack_pending: 3, max_request_batch: 1"} {
		s := startJetStream(t, "-c", serverConfig(t, "jetstream { limits { "+limit+" } }"))
		s.worker()
		if got := newCommand(t, workloads["bench"]).on(s).outcome(); got != want {
			t.Errorf("with %s the scores are %s, not %s", limit, got, want)
		}
	}
}

// wire is one direction of a slow link, which all its connections share.
type wire struct {
	mutex          sync.Mutex
	bytesPerSecond int
}

func (w *wire) carry(to, from net.Conn) {
	defer func() { _, _ = to.Close(), from.Close() }()
	for packet := make([]byte, 4096); ; {
		n, err := from.Read(packet)
		w.mutex.Lock()
		time.Sleep(time.Duration(n) * time.Second / time.Duration(w.bytesPerSecond))
		w.mutex.Unlock()
		if _, failure := to.Write(packet[:n]); err != nil || failure != nil {
			return
		}
	}
}

// behindSlowLink is the address of the server by way of a slow link on loopback.
func (s *server) behindSlowLink(bytesPerSecond int) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = listener.Close() })
	up, down := &wire{bytesPerSecond: bytesPerSecond}, &wire{bytesPerSecond: bytesPerSecond}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", "127.0.0.1:"+s.port); err == nil {
				go up.carry(far, near)
				go down.carry(near, far)
			}
		}
	}()
	return "nats://" + listener.Addr().String()
}

func TestAWorkerBehindASlowLinkIsNotGivenUp(t *testing.T) {
	t.Parallel() // it only waits
	const work = "breed --islands 2 --population 40 --days 1"
	s := startJetStream(t)
	savannah(t, nil, "worker", "--workers", "2", "--nats", s.behindSlowLink(60_000)).says("is ready")
	run := newCommand(t, work).start("--nats", s.url(), "--nats-wait", "3s")
	if got, want := run.outcome(), newCommand(t, work).start().outcome(); got != want || strings.Contains(run.stderr.String(), "has gone") {
		t.Errorf("it reached %s, not %s, or lost its worker:\n%s", got, want, &run.stderr)
	}
}
