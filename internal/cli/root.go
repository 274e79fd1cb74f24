// Package cli is the savannah command line. Each command has a file of its name,
// and its parts have files that begin with that name. The rest are shared:
//
//   - Read a command line: flags.go, usage.go and suggest.go.
//   - Read and write the user's files: genomes.go, runs.go, files.go and chart.go.
//   - Speak to the user: output.go and progress.go.
package cli

import (
	"context"
	"errors"
	"io"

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
	run := func(args []string) int { return execute(rootCommand(showGame), args, stdout, stderr) }
	if doubleClicked(args) {
		return playOwnGarden(args, run)
	}
	return run(args)
}

func execute(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	ctx, stop := untilStopped()
	defer stop()

	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root, refuseStrayURL(args)
	if err == nil {
		cmd, err = root.ExecuteContextC(ctx)
	}
	if err == nil {
		return exitDone
	}
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))) {
		err = errors.New("stopped before it had finished")
	}
	note(cmd, "savannah: %s", hideCredentials(err.Error(), args))
	if errors.As(err, new(usageError)) {
		note(cmd, "See '%s --help'.", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}

func rootCommand(show display) *cobra.Command {
	var version bool
	root := &cobra.Command{
		Use:   "savannah",
		Short: "Breed, train and score artificial creatures",
		Long: `Breed, train and score artificial creatures, whose brains and chemistry grow from
their genomes. The exit status is 0 when done, 1 on failure and 2 for wrong usage.`,
		Example: `  savannah breed --days 100   # then open savannah-run/report.html
  savannah train --slap "eat fruit"
  savannah bench champion founder drives`,
		Args: noCommand,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if version {
				return printVersion(cmd, nil)
			}
			return cmd.Help()
		},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().BoolVar(&version, "version", false, "print the version")
	root.PersistentFlags().Bool("json", false, "print the result as one JSON object")
	root.SetFlagErrorFunc(explainFlagError)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.AddCommand(
		breedCommand(),
		studyCommand(),
		benchCommand(),
		playCommand(show),
		reportCommand(),
		exportCommand(),
		adoptCommand(),
		settingsCommand(),
		trainCommand(),
		examCommand(),
		evolveCommand(),
		experimentCommand(),
		genomeCommand(),
		speedCommand(),
		workerCommand(),
		completionCommand(),
		versionCommand(),
	)
	addHelpCommand(root)
	return root
}
