package cluster

import (
	"bytes"
	"context"
	"errors"

	"savannah/saves/envelope"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"
)

// payloadEnvelope compresses and checksums jobs and results. Its version is part of the engine's name.
var payloadEnvelope = envelope.Envelope{Name: "parcel", Version: 1, MaxBytes: 16 << 30}

// objectHeader names the object that holds a payload too large for a message.
const objectHeader = "Savannah-Object"

func pack(value any) ([]byte, error) {
	var payload bytes.Buffer
	err := payloadEnvelope.Write(&payload, value)
	return payload.Bytes(), err
}

// send puts a payload in a queue, and returns the name of its object if it needed one.
func (l *Link) send(ctx context.Context, subject string, payload []byte) (object string, err error) {
	err = retry(ctx, func() error { object, err = l.trySend(ctx, subject, payload); return err })
	return object, err
}

func (l *Link) trySend(ctx context.Context, subject string, payload []byte) (object string, err error) {
	if !l.transfers.conn.IsConnected() {
		return "", nats.ErrDisconnected
	}
	message := nats.NewMsg(subject)
	if message.Data = payload; len(payload) > l.transfers.chunkSize() {
		// A name is never used twice, so nothing is replaced under a reader.
		object, message.Data = nuid.Next(), nil
		message.Header.Set(objectHeader, object)
		if err := l.transfers.upload(ctx, object, payload); err != nil {
			return "", err
		}
	}
	return object, l.transfers.publish(ctx, message)
}

// receive returns the payload that a message holds or points to.
func (l *Link) receive(ctx context.Context, message jetstream.Msg) (payload []byte, err error) {
	object := objectOf(message)
	if object == "" {
		return message.Data(), nil
	}
	err = retry(ctx, func() error { payload, err = l.transfers.download(ctx, object); return err })
	return payload, err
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
