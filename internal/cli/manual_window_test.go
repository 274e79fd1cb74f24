//go:build window && linux

package cli_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// display is the name of an X server of the test's own.
type display string

func openDisplay(t *testing.T) display {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	if err := errors.Join(err, server.Start()); err != nil {
		t.Fatalf("this test needs Xvfb and xdotool: %v", err)
	}
	t.Cleanup(func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() })
	number, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return display(":" + strings.TrimSpace(number))
}

// wants leaves to the headless build the pages that open no window.
func (display) wants(scripts []string) bool {
	return slices.ContainsFunc(scripts, func(script string) bool { return strings.Contains(script, " play") })
}

// play opens the real window, and stops it with Ctrl-C once a frame has given it a creature's name.
func (d display) play(ctx context.Context, args []string) error {
	var complaint strings.Builder
	cmd := command(ctx, "savannah", args...)
	cmd.Env, cmd.Stderr = append(cmd.Env, "DISPLAY="+string(d), "LIBGL_ALWAYS_SOFTWARE=1"), &complaint
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for deadline := time.Now().Add(2 * time.Minute); !d.shows(cmd.Process.Pid); {
		select {
		case <-ended:
			return fmt.Errorf("no window opened: %s", &complaint)
		case now := <-time.After(100 * time.Millisecond):
			if now.After(deadline) {
				_ = cmd.Process.Kill()
			}
		}
	}
	if err := errors.Join(cmd.Process.Signal(os.Interrupt), <-ended); err != nil {
		return fmt.Errorf("%w\n%s", err, &complaint)
	}
	return nil
}

func (d display) shows(pid int) bool {
	search := exec.Command("xdotool", "search", "--all", "--pid", fmt.Sprint(pid), "--name", " - Savannah$")
	search.Env = append(os.Environ(), "DISPLAY="+string(d))
	return search.Run() == nil
}
