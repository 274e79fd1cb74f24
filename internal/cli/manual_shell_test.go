//go:build unix

package cli_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"savannah/internal/cli"
)

// manualRunner types the manual's commands at a shell.
type manualRunner struct {
	source  *source
	display display
}

func newManualRunner(t *testing.T) manualRunner { return manualRunner{readSource(t), openDisplay(t)} }

// session is the shell of one script.
type session struct {
	manualRunner
	t       *testing.T
	dir     string
	port    string // stands for usualPort
	daemons []*daemon
}

// errMissing is the cause when this machine lacks something that is not ours to supply.
var errMissing = errors.New("this machine lacks")

// run stops at the first command that fails.
func (ty manualRunner) run(t *testing.T, dir, script string) error {
	s := &session{manualRunner: ty, t: t, dir: dir, port: freePort(t)}
	file, err := syntax.NewParser().Parse(strings.NewReader(s.withCluster(script)), "")
	if err != nil {
		return err
	}
	// Servers go to the background by themselves, once they are ready.
	for _, statement := range file.Stmts {
		statement.Background = false
	}
	env := expand.ListEnviron("PATH="+os.Getenv("PATH"), "HOME="+dir, "TMPDIR="+dir, "GOCOVERDIR="+os.Getenv("GOCOVERDIR"))
	shell, err := interp.New(interp.Dir(dir), interp.Env(env), interp.Params("-e", "-o", "pipefail"), interp.StdIO(nil, io.Discard, io.Discard),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return s.execute }))
	if err != nil {
		return err
	}
	if err = errors.Join(shell.Run(t.Context(), file), s.stopDaemons()); errors.Is(err, errMissing) {
		t.Skip(err)
	}
	return err
}

// execute runs only the programs that it knows to be harmless.
func (s *session) execute(ctx context.Context, args []string) (err error) {
	switch args[0] {
	case "savannah", "./savannah":
		err = s.savannah(ctx, args[1:])
	case "go":
		err = s.goCommand(ctx, args[1:])
	case "make":
		err = s.makeCommand(ctx, args[1:])
	case "nats-server":
		err = s.startServer(ctx, args[1:])
	case "less":
		_, err = io.Copy(io.Discard, interp.HandlerCtx(ctx).Stdin)
	case "cat", "sed", "openssl":
		if err = needs(args[0]); err == nil {
			err = wait(command(ctx, args[0], args[1:]...))
		}
	default:
		err = errors.New("the test of the manual does not know this program")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", strings.Join(args, " "), err)
	}
	return nil
}

func (s *session) savannah(ctx context.Context, args []string) error {
	cmd, rest, err := cli.Root().Find(args)
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	if err := cmd.ParseFlags(rest); err != nil {
		return err
	}
	if !cmd.Flags().Changed("help") {
		if err := errors.Join(s.checkServer(cmd), s.provide(cmd)); err != nil {
			return err
		}
		args = append(args, smallSizes(cmd, s.dir)...)
		switch cmd.Name() {
		case "worker":
			return s.start(command(ctx, "savannah", args...))
		case "play":
			return s.display.play(ctx, args)
		}
	}
	return wait(command(ctx, "savannah", args...))
}

// command has the shell's folder, exported variables and pipes.
func command(ctx context.Context, program string, args ...string) *exec.Cmd {
	shell := interp.HandlerCtx(ctx)
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout = shell.Dir, shell.Stdin, shell.Stdout
	for name, variable := range shell.Env.Each {
		if variable.Exported {
			cmd.Env = append(cmd.Env, name+"="+variable.String())
		}
	}
	return cmd
}

func wait(cmd *exec.Cmd) error {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("run as %v: %w\n%s", cmd.Args[1:], err, &complaint)
	}
	return nil
}

func needs(program string) error {
	if _, err := exec.LookPath(program); err != nil {
		return fmt.Errorf("%w %s", errMissing, program)
	}
	return nil
}

func named(name string) func(*cobra.Command) bool {
	return func(cmd *cobra.Command) bool { return cmd.Name() == name }
}

func (s *session) lacks(name string) bool {
	_, err := os.Stat(filepath.Join(s.dir, name))
	return err != nil
}
