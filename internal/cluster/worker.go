package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"savannah/saves/envelope"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"
)

// Worker does jobs for any coordinator of its own engine.
type Worker struct {
	link     *Link
	identity identity
	done     atomic.Int64
}

// NewWorker makes a worker that does so many jobs at a time.
func NewWorker(link *Link, cores int) *Worker {
	return &Worker{link: link, identity: identity{processName(), link.engine, cores}}
}

// processName tells this process from others. Machines copied from one image
// may share a host name and process numbers, hence the random ending.
func processName() string {
	host, _ := os.Hostname() // the rest is name enough
	id := nuid.Next()
	return fmt.Sprintf("%s:%d-%s", host, os.Getpid(), id[:4])
}

// Jobs is how many it has finished.
func (w *Worker) Jobs() int64 { return w.done.Load() }

// Serve works until the context ends, and then gives back the jobs in hand. It
// outlasts any absence of the server, and fails only if the server turns it away.
func (w *Worker) Serve(ctx context.Context) error {
	l := w.link
	jobs, err := l.openQueue(ctx, jobStream, "engine-"+l.engine.token(), l.engine.subjects()+">")
	if err != nil {
		return fmt.Errorf("cannot join the queue on the NATS server at %s: %w", l.server, err)
	}
	answering, err := l.announce(w.identity)
	if err != nil {
		return err
	}
	defer func() { _ = answering.Unsubscribe() }() // it fails only once the link is closed
	l.note("Worker %q is ready at %s; engine: %q; cores: %d. Ctrl-C leaves.", w.identity.Name, l.server, l.engine, w.identity.Cores)

	ctx, stop := context.WithCancel(ctx)
	var cores sync.WaitGroup
	for range w.identity.Cores {
		cores.Go(func() { jobs.drain(ctx, 1, func(m jetstream.Msg) { w.take(ctx, m) }) })
	}
	for l.closedError() == nil && pause(ctx, tick) {
		continue
	}
	stop()
	cores.Wait()
	return l.closedError()
}

// take acknowledges a job only once its result is safe on the server. If a reply
// is lost the job is merely done again, so the replies' errors are dropped.
func (w *Worker) take(ctx context.Context, m jetstream.Msg) {
	working, finish := context.WithCancel(ctx)
	go func() {
		for pause(working, tick) {
			_ = m.InProgress()
		}
	}()
	err := w.answer(ctx, m)
	finish()
	switch {
	case err == nil:
		w.done.Add(1)
		_ = m.Ack()
	case ctx.Err() != nil:
		_ = m.Nak()
	case errors.Is(err, jetstream.ErrObjectNotFound), errors.Is(err, envelope.ErrTooLarge):
		_ = m.Term() // no coordinator needs it, or the one that does will send it again
	default:
		w.link.note("Giving a job back: %v.", err)
		_ = m.NakWithDelay(redeliveryWait)
	}
}

func (w *Worker) answer(ctx context.Context, m jetstream.Msg) error {
	payload, err := w.link.receive(ctx, m)
	if err != nil {
		return err
	}
	r, err := execute(ctx, payload)
	subject := resultSubjects + strings.TrimPrefix(m.Subject(), w.link.engine.subjects())
	if err == nil {
		err = w.send(ctx, subject, r)
	}
	if err == nil || ctx.Err() != nil {
		return err
	}
	w.link.note("A job failed: %v.", err)
	return w.send(ctx, subject, result{Failure: err.Error()})
}

func (w *Worker) send(ctx context.Context, subject string, r result) error {
	r.Worker = w.identity.Name
	payload, err := pack(&r)
	if err != nil {
		return err
	}
	_, err = w.link.send(ctx, subject, payload)
	return err
}
