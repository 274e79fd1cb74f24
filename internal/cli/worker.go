package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/cluster"
	"savannah/internal/wording"
)

func workerCommand() *cobra.Command {
	var (
		server natsOptions
		cores  int
	)
	cmd := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Lend this machine's cores to runs on other machines",
		Long: `Do the work of any 'bench', 'breed --by trial' or 'breed --islands' that is given
the same --nats server, until Ctrl-C. A worker may join or leave at any time
without changing any result. It runs only genomes and built-in minds, and only
for the same build of savannah as its own.

The server is the stock 'nats-server -js'. Every command reads its credentials
from NATS_USER and NATS_PASSWORD, or the file NATS_CREDS; for TLS, NATS_CA names
the authority's certificate, and NATS_CERT and NATS_KEY this machine's.`,
		Example: `  nats-server -js -a 127.0.0.1 &
  savannah worker --nats nats://127.0.0.1:4222 &
  savannah bench founder --nats nats://127.0.0.1:4222`,
		RunE: func(cmd *cobra.Command, args []string) error {
			// A stray argument is not repeated, for it may well be a URL with its password.
			if len(args) > 0 || server.url == "" {
				return usagef("a worker takes its server as --nats URL, and no other argument")
			}
			defer outliveReaders()()
			link, err := server.dial(cmd)
			if err != nil {
				return err
			}
			defer link.Close()
			worker := cluster.NewWorker(link, cmp.Or(cores, runtime.GOMAXPROCS(0)))
			if err := worker.Serve(cmd.Context()); err != nil {
				return err
			}
			return printResult(cmd, map[string]int64{"jobs": worker.Jobs()}, func(w *strings.Builder) {
				fmt.Fprintf(w, "Left after %s.\n", wording.Count(worker.Jobs(), "job", "jobs"))
			})
		},
	}
	cmd.Flags().StringVar(&server.url, "nats", "", "the `URL` of the NATS server")
	addWorkersFlag(cmd, &cores)
	return cmd
}
