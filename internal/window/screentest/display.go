// Package screentest gives tests a display to open real windows on, and a browser.
package screentest

import (
	"bufio"
	"errors"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// Display starts an X server of the test's own, and returns its name for DISPLAY.
func Display(t testing.TB, options ...string) string {
	t.Helper()
	server := exec.Command("Xvfb", append(options, "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")...)
	numbers, err := server.StdoutPipe()
	if err := errors.Join(err, server.Start()); err != nil {
		t.Fatalf("this test needs Xvfb and xdotool: %v", err)
	}
	t.Cleanup(func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() })
	number, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}
