package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped ends at Ctrl-C, at a request to terminate, or when the terminal
// is closed. The first signal asks for a clean stop, and a second kills at once,
// but for a hang-up: closing one terminal can send several.
func untilStopped() (_ context.Context, release func()) {
	ctx, releaseHangUp := context.Background(), func() {}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		ctx, releaseHangUp = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, func() { stop(); releaseHangUp() }
}

// outliveReaders keeps a command that has work to save from being killed by
// writing to a pipe whose reader has gone, as tee does at Ctrl-C.
func outliveReaders() (release func()) {
	broken := make(chan os.Signal, 1)
	signal.Notify(broken, syscall.SIGPIPE)
	return func() { signal.Stop(broken) }
}

// unread reports whether a write failed only because its pipe or terminal has been closed.
func unread(w io.Writer, err error) bool {
	if file, ok := w.(*os.File); ok && errors.Is(err, syscall.EIO) {
		info, err := file.Stat()
		return err == nil && info.Mode()&fs.ModeCharDevice != 0
	}
	return errors.Is(err, syscall.EPIPE)
}
