package cluster

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// errLost means that the server no longer has a job, nor its result.
var errLost = errors.New("lost")

// exchange sends one job and delivers its result. The server sees to workers
// that die; the job is sent again only if the server itself loses it.
func (c *Coordinator) exchange(ctx context.Context, pending pendingJob) error {
	payload, err := pack(&pending.job)
	if err != nil {
		return err
	}
	var answer []byte
	for err = errLost; errors.Is(err, errLost); {
		answer, err = c.roundTrip(ctx, payload)
	}
	if err != nil {
		return fmt.Errorf("the NATS server at %s: %w", c.link.server, err)
	}
	r, err := pending.read(answer)
	if err != nil {
		return err
	}
	pending.deliver(r)
	for _, lives := range r.Lives {
		for i := 0; i < len(lives) && c.Progress != nil; i++ {
			c.Progress()
		}
	}
	return nil
}

func (c *Coordinator) roundTrip(ctx context.Context, payload []byte) ([]byte, error) {
	name := fmt.Sprintf("%s.%d", c.session, c.lastJob.Add(1))
	subject, arrival := c.link.engine.subjects()+name, make(chan jetstream.Msg, 1)
	c.awaited.Store(resultSubjects+name, arrival)
	object, err := c.link.send(ctx, subject, payload)
	defer c.link.discard(object)
	// The result is awaited until it has been collected, lest a copy of its message have it discarded.
	defer c.awaited.Delete(resultSubjects + name)
	if err != nil {
		return nil, err
	}
	// A job leaves the queue just after its result is posted, so it must be missed twice running.
	for missed := 0; missed < 2; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case message := <-arrival:
			defer c.link.discard(objectOf(message))
			answer, err := c.link.receive(ctx, message)
			if errors.Is(err, jetstream.ErrObjectNotFound) {
				err = errLost
			}
			return answer, err
		case <-time.After(3 * tick):
			if missed++; !c.missing(ctx, subject) {
				missed = 0
			}
		}
	}
	return nil, errLost
}

// missing reports whether the server is sure that it does not hold a job.
func (c *Coordinator) missing(ctx context.Context, subject string) bool {
	if !c.link.conn.IsConnected() {
		return false
	}
	stream, err := c.link.js.Stream(ctx, jobStream)
	if err != nil {
		return false
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(subject))
	return err == nil && len(info.State.Subjects) == 0
}

// routeResult passes a result to the exchange that awaits it. Later copies are dropped.
func (c *Coordinator) routeResult(message jetstream.Msg) {
	_ = message.Ack() // if this is lost, the result comes again as a later copy
	arrival, awaited := c.awaited.Load(message.Subject())
	if !awaited {
		c.link.discard(objectOf(message))
		return
	}
	select {
	case arrival.(chan jetstream.Msg) <- message:
	default:
	}
}
