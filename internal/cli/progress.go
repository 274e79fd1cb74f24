package cli

import (
	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progress is a bar on standard error for a job of known size. It shows only on a terminal.
type progress struct {
	display *mpb.Progress
	bar     *mpb.Bar
}

func startProgress(cmd *cobra.Command, units string, total int) progress {
	display := mpb.New(mpb.WithOutput(cmd.ErrOrStderr()), mpb.WithWidth(40))
	return progress{display, display.AddBar(int64(total), mpb.BarRemoveOnComplete(),
		mpb.AppendDecorators(decor.CountersNoUnit("%d of %d "+units+", "), decor.AverageETA(decor.ET_STYLE_GO), decor.Name(" left")))}
}

// startCount is startProgress for a job whose size is not known.
func startCount(cmd *cobra.Command, units string) progress {
	display := mpb.New(mpb.WithOutput(cmd.ErrOrStderr()), mpb.WithWidth(1))
	return progress{display, display.AddSpinner(0, mpb.AppendDecorators(decor.CurrentNoUnit("%d "+units)))}
}

// advance counts one unit done, from any goroutine.
func (p progress) advance() { p.bar.Increment() }

// finish clears the bar, whether or not the job is complete.
func (p progress) finish() {
	p.bar.Abort(true)
	p.display.Wait()
}
