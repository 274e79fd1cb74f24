package envelope_test

import (
	"bytes"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"savannah/saves/envelope"
)

var notes = envelope.Envelope{Name: "note", Version: 2, MaxBytes: 64 << 20}

type note struct {
	Text  string
	Bytes []byte
	Rows  [][]int
}

func sealed(t testing.TB, e envelope.Envelope, value any) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := e.Write(&file, value); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEnvelopeKeepsAValue(t *testing.T) {
	// The second packs so well that it has to be padded.
	for _, want := range []note{{"hello", []byte{1, 2}, [][]int{{1, -300}, {7}}}, {Bytes: make([]byte, 40<<20)}} {
		var got note
		err := notes.Read(sealed(t, notes, want), &got)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("error %v, text %q", err, got.Text)
		}
	}
}

func TestEnvelopeRefusesEveryCutAndFlip(t *testing.T) {
	file := sealed(t, notes, note{Text: "hello"})
	for n := range file {
		if err := notes.Read(file[:n], new(note)); !errors.Is(err, envelope.ErrDamaged) || !strings.Contains(err.Error(), "truncated") {
			t.Errorf("cut to %d bytes: %v", n, err)
		}
		for bit := range 8 {
			flipped := bytes.Clone(file)
			flipped[n] ^= 1 << bit
			if err := notes.Read(flipped, new(note)); !errors.Is(err, envelope.ErrDamaged) {
				t.Errorf("bit %d of byte %d: %v", bit, n, err)
			}
		}
	}
}

func TestEnvelopeRefusalsNameTheCause(t *testing.T) {
	small := envelope.Envelope{Name: "note", Version: 2, MaxBytes: 1 << 20}
	for name, c := range map[string]struct {
		file  []byte
		cause error
	}{
		"newer":      {sealed(t, envelope.Envelope{Name: "note", Version: 3, MaxBytes: 99}, 1), envelope.ErrNewer},
		"other":      {sealed(t, envelope.Envelope{Name: "list", Version: 1, MaxBytes: 99}, 1), envelope.ErrWrongKind},
		"large":      {sealed(t, notes, make([]byte, 2<<20)), envelope.ErrTooLarge},
		"not a note": {sealed(t, notes, "hello"), envelope.ErrDamaged},
	} {
		if err := small.Read(c.file, new(note)); !errors.Is(err, c.cause) {
			t.Errorf("%s: got %v, want %v", name, err, c.cause)
		}
	}
	if err := small.Write(new(bytes.Buffer), make([]byte, 2<<20)); !errors.Is(err, envelope.ErrTooLarge) {
		t.Errorf("wrote what could not be read back: %v", err)
	}
}

func TestALargeValueIsReadWithoutHoldingItsBytes(t *testing.T) {
	const parts, each = 400, 100_000
	file := sealed(t, notes, slices.Repeat([][]byte{make([]byte, each)}, parts))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := notes.OpenLarge(file, func(_ uint32, content envelope.Content) error {
		values, part := content.Decoder(), make([]byte, each)
		left, err := values.EnterList()
		for ; left > 0 && err == nil; left-- {
			err = values.Decode((*[each]byte)(part))
		}
		return err
	})
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; err != nil || taken > parts*each/2 {
		t.Errorf("reading %d bytes took %d: %v", parts*each, taken, err)
	}
}
