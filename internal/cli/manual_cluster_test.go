//go:build unix

package cli_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

// usualPort is NATS's, where the reader may have a server that is not the test's to use.
const usualPort = "4222"

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// withCluster moves a script to the session's port, and gives it a server and a worker if it assumes them.
func (s *session) withCluster(script string) string {
	if strings.Contains(script, ":"+usualPort) && !strings.Contains(script, "nats-server") {
		script = "nats-server -js\nsavannah worker --nats nats://127.0.0.1:" + usualPort + "\n" + script
	}
	return strings.ReplaceAll(script, ":"+usualPort, ":"+s.port)
}

func (s *session) checkServer(cmd *cobra.Command) error {
	if url := value(cmd, "nats"); url != "" && (len(s.daemons) == 0 || !strings.HasSuffix(url, "://127.0.0.1:"+s.port)) {
		return fmt.Errorf("only the test's own server may be used; write 127.0.0.1:%s", usualPort)
	}
	return nil
}

// serverProgram builds the stock nats-server, at the version in go.mod.
var serverProgram = sync.OnceValues(func() ([]byte, error) { return exec.Command("go", "tool", "-n", "nats-server").Output() })

func (s *session) startServer(ctx context.Context, args []string) error {
	program, err := serverProgram()
	if err != nil {
		return err
	}
	return s.start(command(ctx, strings.TrimSpace(string(program)), append(args, "-a", "127.0.0.1", "-p", s.port)...))
}

// daemon is a server or a worker, which runs until its script ends.
type daemon struct {
	*exec.Cmd
	log *bufio.Reader
}

// start returns when a daemon says that it is ready.
func (s *session) start(cmd *exec.Cmd) error {
	cmd.Stdout = nil
	pipe, err := cmd.StderrPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		return err
	}
	d := &daemon{cmd, bufio.NewReader(pipe)}
	s.daemons = append(s.daemons, d)
	// A script that is skipped half way never reaches stopDaemons.
	s.t.Cleanup(func() { _ = cmd.Process.Kill() })
	defer time.AfterFunc(2*time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	for said := ""; !strings.Contains(said, "is ready"); {
		line, err := d.log.ReadString('\n')
		if said += line; err != nil {
			return fmt.Errorf("it never was ready:\n%s", said)
		}
	}
	return nil
}

func (s *session) stopDaemons() (err error) {
	for _, d := range slices.Backward(s.daemons) {
		_ = d.Process.Signal(os.Interrupt)
		said, _ := io.ReadAll(d.log)
		if failure := d.Wait(); failure != nil {
			err = errors.Join(err, fmt.Errorf("%v: %w\n%s", d.Args, failure, said))
		}
	}
	return err
}
