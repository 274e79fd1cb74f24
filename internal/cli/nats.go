package cli

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"

	"savannah/internal/cluster"
	"savannah/population"
)

// natsOptions are the flags of a command whose work can be sent to workers.
type natsOptions struct {
	url     string
	maxWait time.Duration
	// display, if set, is live progress on a terminal, which would draw over news not sent through it.
	display atomic.Pointer[mpb.Progress]
}

func (o *natsOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.url, "nats", "", "the `URL` of a NATS server whose workers are to do the work; see 'savannah worker --help'")
	cmd.Flags().DurationVar(&o.maxWait, "nats-wait", 30*time.Second, "how long to go without any worker, or without the server, before stopping")
}

// executor returns the workers if --nats was given, and otherwise the local runner.
func (o *natsOptions) executor(cmd *cobra.Command, local population.Runner) (_ cluster.Executor, release func(), err error) {
	if !cmd.Flags().Changed("nats") {
		if cmd.Flags().Changed("nats-wait") {
			return nil, nil, usagef("--nats-wait needs --nats")
		}
		return cluster.Local{Runner: local}, func() {}, nil
	}
	if o.maxWait < time.Second {
		return nil, nil, usagef("--nats-wait must be at least 1s")
	}
	link, err := o.dial(cmd)
	if err != nil {
		return nil, nil, err
	}
	coordinator, err := cluster.NewCoordinator(cmd.Context(), link, o.maxWait)
	if err != nil {
		link.Close()
		return nil, nil, err
	}
	coordinator.Progress = local.Progress
	return coordinator, func() { coordinator.Close(); link.Close() }, nil
}

// dial takes credentials from the variables that NATS's own tools read.
func (o *natsOptions) dial(cmd *cobra.Command) (*cluster.Link, error) {
	server := cluster.Server{
		URL: o.url, User: os.Getenv("NATS_USER"), Password: os.Getenv("NATS_PASSWORD"), CredentialsFile: os.Getenv("NATS_CREDS"),
		CAFile: os.Getenv("NATS_CA"), CertFile: os.Getenv("NATS_CERT"), KeyFile: os.Getenv("NATS_KEY"),
	}
	link, err := cluster.Dial(cmd.Context(), server, func(format string, args ...any) {
		if display := o.display.Load(); display != nil {
			if _, err := fmt.Fprintf(display, format+"\n", args...); err == nil {
				return
			}
		}
		note(cmd, format, args...)
	})
	if errors.Is(err, cluster.ErrURL) {
		return nil, usagef("--nats: %w", err)
	}
	return link, err
}
