package cli

import (
	"io"

	"github.com/spf13/cobra"

	"savannah/internal/window/screen"
)

// glance shows one frame to nobody.
func glance(_ *cobra.Command, _ *playOptions, start func() (screen.FrameFunc, error)) error {
	direct, err := start()
	if err == nil {
		direct(nil, screen.Fit(1280, 800, 1))
	}
	return err
}

// RunUnseen is Run with a glance in place of the window.
func RunUnseen(args []string, stdout, stderr io.Writer) int {
	return execute(Root(), args, stdout, stderr)
}

// Root is a fresh tree of the commands.
func Root() *cobra.Command { return rootCommand(glance) }

// Commands lists a command and all below it.
func Commands(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		all = append(all, Commands(sub)...)
	}
	return all
}
