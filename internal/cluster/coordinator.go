package cluster

import (
	"context"
	"fmt"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"

	"savannah/population"
	"savannah/population/islands"
	"savannah/world"
)

// Coordinator is the Executor whose work is done by Workers. It keeps
// nothing that matters: one that is killed is replaced by resuming the run.
type Coordinator struct {
	// Progress, if set, is called for each life that is scored, from any goroutine.
	Progress func()

	link    *Link
	maxWait time.Duration
	session string // sets its jobs and results apart from every other's
	workers *workerList
	stop    func()

	lastJob atomic.Int64
	awaited sync.Map // from the subject of a result to a chan jetstream.Msg
}

// NewCoordinator starts a session. Its work fails once it has been without a
// worker, or without the server, for maxWait.
func NewCoordinator(ctx context.Context, link *Link, maxWait time.Duration) (*Coordinator, error) {
	c := &Coordinator{link: link, maxWait: maxWait, session: nuid.Next()}
	results, err := link.openQueue(ctx, resultStream, c.session, resultSubjects+c.session+".>")
	if err != nil {
		return nil, fmt.Errorf("cannot make a queue on the NATS server at %s: %w", link.server, err)
	}
	ctx, cancel := context.WithCancel(ctx)
	if c.workers, err = link.watchWorkers(ctx, processName()); err != nil {
		cancel()
		return nil, err
	}
	const resultsAtOnce = 1024
	var routing sync.WaitGroup
	routing.Go(func() { results.drain(ctx, resultsAtOnce, c.routeResult) })
	c.stop = func() { cancel(); routing.Wait() }
	return c, nil
}

// Score implements Executor.
func (c *Coordinator) Score(ctx context.Context, trials []population.Trial) ([][]world.Life, error) {
	lives := make([][]world.Life, len(trials))
	for i, trial := range trials {
		lives[i] = make([]world.Life, len(trial.Seeds))
	}
	if err := c.run(ctx, batches(trials, lives, c.workers.cores)); err != nil {
		return nil, err
	}
	return lives, nil
}

// Execute implements Executor, with a job for each island.
func (c *Coordinator) Execute(ctx context.Context, jobs []islands.Job) ([]islands.Result, error) {
	results := make([]islands.Result, len(jobs))
	return results, c.run(ctx, func(yield func(pendingJob) bool) {
		for i := range jobs {
			if !yield(pendingJob{job{Islands: jobs[i : i+1]}, func(r *result) { results[i] = r.Islands[0] }}) {
				return
			}
		}
	})
}

// run keeps two jobs out for each core. That is enough for none to wait, and
// few enough that runs on one server take turns and a killed one leaves little behind.
func (c *Coordinator) run(ctx context.Context, jobs iter.Seq[pendingJob]) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	next, stop := iter.Pull(jobs)
	defer stop()
	ticker := time.NewTicker(tick / 2)
	defer ticker.Stop()
	finished, idle := make(chan error), idleTimeout{Coordinator: c}
	for out, more := 0, true; out > 0 || more && ctx.Err() == nil; {
		if more && ctx.Err() == nil && out < 2*c.workers.cores() {
			var pending pendingJob
			if pending, more = next(); more {
				out++
				go func() { finished <- c.exchange(ctx, pending) }()
			}
			continue
		}
		var err error
		select {
		case err = <-finished:
			out--
		case <-c.workers.joined:
		case now := <-ticker.C:
			err = idle.check(now)
		}
		if err != nil {
			fail(err)
		}
	}
	return context.Cause(ctx)
}

// Close ends the session and clears the server of what is left of it.
func (c *Coordinator) Close() {
	c.stop()
	if !c.link.conn.IsConnected() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*tick)
	defer cancel()
	// Whatever this fails to remove goes at the end of its retention time.
	for _, kept := range [...]struct{ stream, subjects string }{{jobStream, c.link.engine.subjects()}, {resultStream, resultSubjects}} {
		if stream, err := c.link.js.Stream(ctx, kept.stream); err == nil {
			_ = stream.Purge(ctx, jetstream.WithPurgeSubject(kept.subjects+c.session+".>"))
		}
	}
	_ = c.link.js.DeleteConsumer(ctx, resultStream, c.session)
}
