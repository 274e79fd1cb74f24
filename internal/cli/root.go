// Package cli is the savannah command line: one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"savannah/internal/window/screen"

	"github.com/spf13/cobra"
)

// Exit statuses that scripts rely on.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// Run carries out one command line and returns its exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal asks for a clean stop; a second one kills at once.
	context.AfterFunc(ctx, stop)

	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Cobra reports unknown commands, flags and argument counts before this hook.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitDone
	}
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))) {
		err = errors.New("stopped before it had finished")
	}
	_, _ = fmt.Fprintf(stderr, "savannah: %v\n", err)
	if !started && !cmd.HasSubCommands() {
		_, _ = fmt.Fprintf(stderr, "Usage: %s\n", cmd.UseLine())
	}
	if !started || errors.As(err, new(usageError)) {
		_, _ = fmt.Fprintf(stderr, "See '%s --help'.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "savannah",
		Short:         "Breed, train and score artificial creatures",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().Bool("json", false, "print the result as one JSON object")
	root.AddCommand(
		breedCommand(),
		benchCommand(),
		playCommand(screen.Run),
		reportCommand(),
		exportCommand(),
		adoptCommand(),
		settingsCommand(),
		trainCommand(),
		evolveCommand(),
		experimentCommand(),
		genomeCommand(),
		speedCommand(),
		workerCommand(),
	)
	return root
}

// usageError marks a command line that is wrong, as opposed to one that failed.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}
