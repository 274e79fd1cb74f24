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

// parcelEnvelope compresses and checksums jobs and results. Its version is part of the engine's name.
var parcelEnvelope = envelope.Envelope{Name: "parcel", Version: 1, MaxBytes: 16 << 30}

const (
	// objectHeader names the object that holds a parcel too large for a message.
	objectHeader = "Savannah-Object"
	mostInline   = 256 << 10
	// slowestRate, in bytes a second, sets how long a parcel may take to cross.
	slowestRate = 50 << 10
)

func pack(value any) ([]byte, error) {
	var parcel bytes.Buffer
	err := parcelEnvelope.Write(&parcel, value)
	return parcel.Bytes(), err
}

func crossing(ctx context.Context, size uint64) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, 10*beat+time.Duration(size/slowestRate)*time.Second)
}

// send puts a parcel in a queue, and returns the name of its object if it needed one.
func (l *Link) send(ctx context.Context, subject string, parcel []byte) (object string, err error) {
	err = persist(ctx, func() error { object, err = l.post(ctx, subject, parcel); return err })
	return object, err
}

func (l *Link) post(ctx context.Context, subject string, parcel []byte) (object string, err error) {
	if !l.conn.IsConnected() {
		return "", nats.ErrDisconnected
	}
	ctx, cancel := crossing(ctx, uint64(len(parcel)))
	defer cancel()
	message, limit := nats.NewMsg(subject), min(mostInline, l.conn.MaxPayload()/2)
	if message.Data = parcel; int64(len(parcel)) > limit {
		// A name is never used twice, so nothing is replaced under a reader.
		object, message.Data = nuid.Next(), nil
		message.Header.Set(objectHeader, object)
		meta := jetstream.ObjectMeta{Name: object, Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(limit)}}
		if _, err := l.objects.Put(ctx, meta, bytes.NewReader(parcel)); err != nil {
			return "", err
		}
	}
	_, err = l.js.PublishMsg(ctx, message)
	return object, err
}

// receive returns the parcel that a message holds or points to.
func (l *Link) receive(ctx context.Context, message jetstream.Msg) (parcel []byte, err error) {
	err = persist(ctx, func() error { parcel, err = l.collect(ctx, message); return err })
	return parcel, err
}

func (l *Link) collect(ctx context.Context, message jetstream.Msg) ([]byte, error) {
	object := objectOf(message)
	if object == "" {
		return message.Data(), nil
	}
	info, err := l.objects.GetInfo(ctx, object)
	if err != nil {
		return nil, err
	}
	if info.Size > uint64(parcelEnvelope.MaxFileBytes()) {
		return nil, fmt.Errorf("%w: a parcel of %d bytes", envelope.ErrTooLarge, info.Size)
	}
	ctx, cancel := crossing(ctx, info.Size)
	defer cancel()
	return l.objects.GetBytes(ctx, object)
}

func objectOf(message jetstream.Msg) string { return message.Headers().Get(objectHeader) }

// discard frees an object, if there is one. Should that fail, its shelf life will.
func (l *Link) discard(object string) {
	if object != "" && l.conn.IsConnected() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*beat)
		defer cancel()
		_ = l.objects.Delete(ctx, object)
	}
}

// persist tries again until a step works, the context ends, or the server has
// answered with a refusal several times, as it does when its disk is full.
func persist(ctx context.Context, step func() error) error {
	const mostRefusals = 5
	for refusals := 0; ; {
		err := step()
		if errors.As(err, new(*jetstream.APIError)) || errors.Is(err, nats.ErrMaxPayload) {
			refusals++
		}
		if err == nil || errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, envelope.ErrTooLarge) ||
			refusals == mostRefusals || !pause(ctx, beat/2) {
			return err
		}
	}
}
