package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"savannah/saves/envelope"
)

// A payload goes a chunk at a time, and few chunks are under way at once. So
// however slow the link, no buffer grows, and each wait is short.
const (
	mostChunk     = 64 << 10
	chunksAtOnce  = 8
	chunkPatience = 20 * tick
)

// transfers is a connection for payloads alone, so that no sign of life queues behind one.
type transfers struct {
	conn    *nats.Conn
	js      jetstream.JetStream
	objects jetstream.ObjectStore
	chunks  jetstream.Stream // behind the objects
	turns   chan struct{}    // has a value for each chunk that is under way
}

func (t *transfers) open(ctx context.Context) (err error) {
	t.turns = make(chan struct{}, chunksAtOnce)
	if t.js, err = jetstream.New(t.conn, jetstream.WithDefaultTimeout(chunkPatience)); err != nil {
		return err
	}
	if t.objects, err = t.js.ObjectStore(ctx, bucket); err != nil {
		return err
	}
	t.chunks, err = t.js.Stream(ctx, "OBJ_"+bucket)
	return err
}

func (t *transfers) chunkSize() int { return int(min(mostChunk, t.conn.MaxPayload()/2)) }

// await takes a turn, which the caller gives back by receiving from turns.
func (t *transfers) await(ctx context.Context) error {
	select {
	case t.turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *transfers) publish(ctx context.Context, message *nats.Msg) error {
	if err := t.await(ctx); err != nil {
		return err
	}
	defer func() { <-t.turns }()
	_, err := t.js.PublishMsg(ctx, message)
	return err
}

// upload stores a payload as an object. The library sends each chunk as soon as it is read, so the reader sets the pace.
func (t *transfers) upload(ctx context.Context, name string, payload []byte) error {
	source := &pacedReader{transfers: t, ctx: ctx, rest: bytes.NewReader(payload)}
	_, err := t.objects.Put(ctx, jetstream.ObjectMeta{Name: name, Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(t.chunkSize())}}, source)
	if source.hasTurn {
		<-t.turns
	}
	return err
}

// pacedReader gives out a chunk only when the server has had the last.
type pacedReader struct {
	*transfers
	ctx     context.Context
	rest    *bytes.Reader
	hasTurn bool
}

func (r *pacedReader) Read(chunk []byte) (int, error) {
	if r.hasTurn {
		ctx, cancel := context.WithTimeout(r.ctx, chunkPatience)
		defer cancel()
		if err := r.conn.FlushWithContext(ctx); err != nil {
			return 0, err
		}
		<-r.turns
	}
	err := r.await(r.ctx)
	if r.hasTurn = err == nil; err != nil {
		return 0, err
	}
	return r.rest.Read(chunk)
}

// download asks for an object's chunks in turn. The library would have them all
// sent at once, and the server drops a client that takes them too slowly. The
// payload's own checksum covers the result.
func (t *transfers) download(ctx context.Context, name string) (payload []byte, err error) {
	info, err := t.objects.GetInfo(ctx, name)
	if err != nil {
		return nil, err
	}
	if info.Size > uint64(payloadEnvelope.MaxFileBytes()) {
		return nil, fmt.Errorf("%w: a payload of %d bytes", envelope.ErrTooLarge, info.Size)
	}
	subject := jetstream.WithGetMsgSubject("$O." + bucket + ".C." + info.NUID) // as every NATS client lays objects out
	for next := uint64(1); uint64(len(payload)) < info.Size; {
		if err := t.await(ctx); err != nil {
			return nil, err
		}
		chunk, err := t.chunks.GetMsg(ctx, next, subject)
		if <-t.turns; errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil, jetstream.ErrObjectNotFound
		} else if err != nil {
			return nil, err
		}
		payload, next = append(payload, chunk.Data...), chunk.Sequence+1
	}
	return payload, nil
}
