package cluster

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// What Savannah keeps on a server.
const (
	jobStream    = "SAVANNAH_JOBS"
	resultStream = "SAVANNAH_RESULTS"
	bucket       = "SAVANNAH_STATE"

	jobSubjects     = "savannah.jobs."    // then the engine, the session and the job's number
	resultSubjects  = "savannah.results." // then the session and the job's number
	presenceSubject = "savannah.roll"

	// retention is how long the server keeps what a killed coordinator leaves behind.
	retention = 6 * time.Hour
)

// tick is the time between roll calls, between signs of life from a job, and between tries.
const tick = time.Second

// Link is a connection to a server that is ready for work. It reconnects for as long as it is open.
type Link struct {
	conn      *nats.Conn
	js        jetstream.JetStream
	objects   jetstream.ObjectStore
	transfers transfers
	server    string // without credentials
	engine    engine
	note      func(format string, args ...any)
}

// Dial connects to a server, and makes the queues if it is the first to. News
// for the user goes to note, one call at a time.
func Dial(ctx context.Context, server Server, note func(format string, args ...any)) (*Link, error) {
	var noting sync.Mutex
	l := &Link{note: func(format string, args ...any) {
		noting.Lock()
		defer noting.Unlock()
		note(format, args...)
	}}
	var err error
	options := []nats.Option{
		nats.Name("savannah"), nats.Timeout(10 * tick), nats.PingInterval(15 * tick), nats.MaxReconnects(-1), nats.ReconnectWait(tick / 2),
		nats.NoCallbacksAfterClientClose(),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { l.note("The NATS server reports: %v.", err) }),
	}
	l.conn, l.server, err = server.connect(append(options,
		nats.DisconnectErrHandler(func(*nats.Conn, error) { l.note("Lost the NATS server; trying again.") }),
		nats.ReconnectHandler(func(*nats.Conn) { l.note("The NATS server is back.") }),
	)...)
	if err != nil {
		return nil, err
	}
	if l.transfers.conn, _, err = server.connect(options...); err != nil {
		l.conn.Close()
		return nil, err
	}
	if err := l.open(ctx); err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

func (l *Link) open(ctx context.Context) (err error) {
	if l.engine, err = thisEngine(); err != nil {
		return err
	}
	if l.js, err = jetstream.New(l.conn, jetstream.WithDefaultTimeout(10*tick)); err != nil {
		return err
	}
	switch l.objects, err = l.createStreams(ctx); {
	case errors.Is(err, nats.ErrNoResponders), errors.Is(err, jetstream.ErrJetStreamNotEnabled), errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount):
		return fmt.Errorf("the NATS server at %s has no JetStream; start it with -js", l.server)
	case err != nil:
		return fmt.Errorf("cannot make the queues on the NATS server at %s: %w", l.server, err)
	}
	return l.transfers.open(ctx)
}

// createStreams makes whatever the server lacks. What is there is left as it is, for
// its keeper may have given it replicas or limits.
func (l *Link) createStreams(ctx context.Context) (jetstream.ObjectStore, error) {
	for _, queue := range [...]struct{ name, subjects string }{{jobStream, jobSubjects}, {resultStream, resultSubjects}} {
		_, err := l.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: queue.name, Subjects: []string{queue.subjects + ">"}, Retention: jetstream.WorkQueuePolicy, MaxAge: retention,
		})
		if err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			return nil, err
		}
	}
	objects, err := l.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucket, TTL: retention})
	if errors.Is(err, jetstream.ErrBucketExists) {
		return l.js.ObjectStore(ctx, bucket)
	}
	return objects, err
}

// closedError is why the library has given up reconnecting, or nil if it has not.
func (l *Link) closedError() error {
	for _, conn := range [...]*nats.Conn{l.conn, l.transfers.conn} {
		if conn.IsClosed() {
			return explain(l.server, errors.Join(nats.ErrConnectionClosed, conn.LastError()))
		}
	}
	return nil
}

// Close sends what is waiting to go, such as acknowledgements, and disconnects.
func (l *Link) Close() {
	if l.conn.IsConnected() {
		_ = l.conn.FlushTimeout(tick) // what is not acknowledged is delivered again
	}
	l.conn.Close()
	l.transfers.conn.Close()
}

// pause waits for a while, and reports whether the context is still live.
func pause(ctx context.Context, span time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(span):
	}
	return ctx.Err() == nil
}
