//go:build unix

package external

import (
	"context"
	"os/exec"
	"syscall"
)

// shellCommand runs in a process group of its own, so that cancelling it also
// ends whatever the shell started.
func shellCommand(ctx context.Context, command string) *exec.Cmd {
	process := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	return process
}
