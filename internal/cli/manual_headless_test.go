//go:build unix && !(window && linux)

package cli_test

import (
	"context"
	"testing"
)

// display stands in for the window: play does all but show its one frame.
type display struct{}

func openDisplay(*testing.T) display { return display{} }

func (display) wants([]string) bool { return true }

func (display) play(ctx context.Context, args []string) error {
	return wait(command(ctx, "savannah-unseen", args...))
}
