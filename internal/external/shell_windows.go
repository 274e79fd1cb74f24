package external

import (
	"context"
	"os/exec"
	"syscall"
)

// shellCommand passes the line whole, because cmd.exe does not undo Go's quoting.
func shellCommand(ctx context.Context, command string) *exec.Cmd {
	process := exec.CommandContext(ctx, "cmd.exe")
	process.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + command + `"`}
	return process
}
