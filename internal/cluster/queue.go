package cluster

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"github.com/nats-io/nats.go/jetstream"
)

// redeliveryWait is how long a message may go without a sign of life before
// the server gives it to someone else.
const redeliveryWait = 5 * tick

// queue is a durable consumer of one of the streams.
type queue struct {
	link      *Link
	stream    string
	config    jetstream.ConsumerConfig
	consumer  jetstream.Consumer
	mostBatch atomic.Int64 // the server's limit on one request, or 0
}

func (l *Link) openQueue(ctx context.Context, stream, name, subjects string) (q *queue, err error) {
	q = &queue{link: l, stream: stream, config: jetstream.ConsumerConfig{
		Durable: name, FilterSubject: subjects, AckPolicy: jetstream.AckExplicitPolicy, AckWait: redeliveryWait,
		MaxAckPending: mostCores, MaxWaiting: mostCores, InactiveThreshold: retention,
	}}
	q.consumer, err = q.create(ctx)
	return q, err
}

// The server's codes for a consumer that asks for more than it allows.
const (
	tooManyPending jetstream.ErrorCode = 10121
	tooLongIdle    jetstream.ErrorCode = 10153
)

// create asks for less until the server agrees, since its limits may be its own, the account's or the stream's.
func (q *queue) create(ctx context.Context) (jetstream.Consumer, error) {
	for config := q.config; ; {
		consumer, err := q.link.js.CreateOrUpdateConsumer(ctx, q.stream, config)
		refusal, refused := errors.AsType[*jetstream.APIError](err)
		switch {
		case err == nil:
			q.mostBatch.Store(int64(consumer.CachedInfo().Config.MaxRequestBatch))
			return consumer, nil
		case refused && refusal.ErrorCode == tooManyPending && config.MaxAckPending > 1:
			config.MaxAckPending /= 2
		case refused && refusal.ErrorCode == tooLongIdle && config.InactiveThreshold > tick:
			config.InactiveThreshold /= 2
		default:
			return nil, err
		}
	}
}

// drain hands over messages as they come, asking for so many at a time, until
// the context ends. Any number of goroutines may drain one queue.
func (q *queue) drain(ctx context.Context, batch int, handle func(jetstream.Msg)) {
	for told := false; ctx.Err() == nil; {
		if err := q.pull(ctx, batch, handle); err != nil && pause(ctx, tick/2) {
			// The library has no error of its own for a request that passes a limit.
			if !told && strings.Contains(strings.ToLower(err.Error()), "exceeded max") {
				told = true
				q.link.note("The NATS server refuses to hand over messages: %v.", err)
			}
			q.recreate(ctx)
		}
	}
}

func (q *queue) pull(ctx context.Context, batch int, handle func(jetstream.Msg)) error {
	// A request dies with the server that held it, so none is made for long.
	ctx, cancel := context.WithTimeout(ctx, 3*tick)
	defer cancel()
	messages, err := q.consumer.Fetch(min(batch, cmp.Or(int(q.mostBatch.Load()), batch)), jetstream.FetchContext(ctx))
	if err != nil {
		return err
	}
	for message := range messages.Messages() {
		handle(message)
	}
	return messages.Error()
}

// recreate makes the queue again on a server that has come back without its files.
func (q *queue) recreate(ctx context.Context) {
	if !q.link.conn.IsConnected() {
		return
	}
	_, err := q.link.js.Consumer(ctx, q.stream, q.config.Durable)
	if !errors.Is(err, jetstream.ErrStreamNotFound) && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return
	}
	if _, err = q.link.createStreams(ctx); err == nil {
		_, err = q.create(ctx)
	}
	if err != nil && ctx.Err() == nil {
		q.link.note("Cannot remake the queue on the NATS server: %v.", err)
	}
}
