package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"savannah/saves/envelope"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"
)

// payloadEnvelope compresses and checksums jobs and results. Its version is part of the engine's name.
var payloadEnvelope = envelope.Envelope{Name: "parcel", Version: 1, MaxBytes: 16 << 30}

const (
	// objectHeader names the object that holds a payload too large for a message.
	objectHeader = "Savannah-Object"
	mostInline   = 256 << 10
	// slowestRate, in bytes a second, sets how long a payload may take to arrive.
	slowestRate = 50 << 10
)

func pack(value any) ([]byte, error) {
	var payload bytes.Buffer
	err := payloadEnvelope.Write(&payload, value)
	return payload.Bytes(), err
}

func withTransferTimeout(ctx context.Context, size uint64) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, 10*tick+time.Duration(size/slowestRate)*time.Second)
}

// send puts a payload in a queue, and returns the name of its object if it needed one.
func (l *Link) send(ctx context.Context, subject string, payload []byte) (object string, err error) {
	err = retry(ctx, func() error { object, err = l.trySend(ctx, subject, payload); return err })
	return object, err
}

func (l *Link) trySend(ctx context.Context, subject string, payload []byte) (object string, err error) {
	if !l.conn.IsConnected() {
		return "", nats.ErrDisconnected
	}
	ctx, cancel := withTransferTimeout(ctx, uint64(len(payload)))
	defer cancel()
	message, limit := nats.NewMsg(subject), min(mostInline, l.conn.MaxPayload()/2)
	if message.Data = payload; int64(len(payload)) > limit {
		// A name is never used twice, so nothing is replaced under a reader.
		object, message.Data = nuid.Next(), nil
		message.Header.Set(objectHeader, object)
		meta := jetstream.ObjectMeta{Name: object, Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(limit)}}
		if _, err := l.objects.Put(ctx, meta, bytes.NewReader(payload)); err != nil {
			return "", err
		}
	}
	_, err = l.js.PublishMsg(ctx, message)
	return object, err
}

// receive returns the payload that a message holds or points to.
func (l *Link) receive(ctx context.Context, message jetstream.Msg) (payload []byte, err error) {
	err = retry(ctx, func() error { payload, err = l.tryReceive(ctx, message); return err })
	return payload, err
}

func (l *Link) tryReceive(ctx context.Context, message jetstream.Msg) ([]byte, error) {
	object := objectOf(message)
	if object == "" {
		return message.Data(), nil
	}
	info, err := l.objects.GetInfo(ctx, object)
	if err != nil {
		return nil, err
	}
	if info.Size > uint64(payloadEnvelope.MaxFileBytes()) {
		return nil, fmt.Errorf("%w: a payload of %d bytes", envelope.ErrTooLarge, info.Size)
	}
	ctx, cancel := withTransferTimeout(ctx, info.Size)
	defer cancel()
	return l.objects.GetBytes(ctx, object)
}

func objectOf(message jetstream.Msg) string { return message.Headers().Get(objectHeader) }

// discard frees an object, if there is one. Should that fail, its retention time will.
func (l *Link) discard(object string) {
	if object != "" && l.conn.IsConnected() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*tick)
		defer cancel()
		_ = l.objects.Delete(ctx, object)
	}
}

// retry tries again until a step works, the context ends, or the server has
// answered with a refusal several times, as it does when its disk is full.
func retry(ctx context.Context, step func() error) error {
	const mostRefusals = 5
	for refusals := 0; ; {
		err := step()
		if errors.As(err, new(*jetstream.APIError)) || errors.Is(err, nats.ErrMaxPayload) {
			refusals++
		}
		if err == nil || errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, envelope.ErrTooLarge) ||
			refusals == mostRefusals || !pause(ctx, tick/2) {
			return err
		}
	}
}
