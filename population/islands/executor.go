package islands

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"savannah/population"
)

// Executor carries out jobs. Local is the one for this machine, and one that
// spans machines hands each job to a Local, so they agree exactly.
type Executor interface {
	// Execute returns the jobs' results in the same order.
	Execute(ctx context.Context, jobs []Job) ([]Result, error)
}

// Local is the Executor that uses this machine's cores. Its zero value uses them all.
type Local struct {
	Workers int
	// JudgeOf finds the Judge for a plan that needs one.
	JudgeOf func(population.Selection) population.Judge
}

// Execute implements Executor. An island has one core, or more if there are some to spare.
func (l Local) Execute(ctx context.Context, jobs []Job) ([]Result, error) {
	if l.Workers <= 0 {
		l.Workers = runtime.GOMAXPROCS(0)
	}
	results := make([]Result, len(jobs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(l.Workers)
	for i := range jobs {
		group.Go(func() (err error) {
			results[i], err = jobs[i].run(ctx, max(l.Workers/len(jobs), 1), l.JudgeOf)
			return err
		})
	}
	return results, group.Wait()
}
