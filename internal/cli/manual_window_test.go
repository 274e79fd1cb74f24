//go:build window && linux

package cli_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"savannah/internal/window/screentest"
)

// display is the name of an X server of the test's own.
type display string

func openDisplay(t *testing.T) display { return display(screentest.Display(t)) }

// wants leaves to the headless build the pages that open no window.
func (display) wants(scripts []string) bool {
	return slices.ContainsFunc(scripts, func(script string) bool { return strings.Contains(script, " play") })
}

// play opens the real window, and stops it with Ctrl-C once a frame has given it a title.
func (d display) play(ctx context.Context, args []string) error {
	if slices.Contains(args, "--web") {
		return wait(command(ctx, "savannah-unseen", args...))
	}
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
		case err := <-ended:
			return errors.Join(fmt.Errorf("no window opened: %s", &complaint), err)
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
