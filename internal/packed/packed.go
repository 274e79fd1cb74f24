package packed

import (
	"bytes"
	"io"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"
)

// Encode writes a value.
func Encode(w io.Writer, value any) error {
	encoder := msgpack.NewEncoder(w)
	encoder.UseCompactInts(true)
	return encoder.Encode(value)
}

// Decode fills what a pointer points to from the first value in data.
func Decode(data []byte, pointer any) error { return NewDecoder(data).Decode(pointer) }

// Decoder reads values one after another.
type Decoder struct {
	data      []byte
	reader    *bytes.Reader
	values    *msgpack.Decoder // reads no further ahead than it must
	allowance int64            // the memory that lists and pointers may yet take
}

// The densest of our values, a map's squares, take up to 2.3 times their bytes.
const (
	memoryPerByte = 3
	freeMemory    = 1 << 20
)

// NewDecoder starts at the first value in data.
func NewDecoder(data []byte) *Decoder {
	reader := bytes.NewReader(data)
	return &Decoder{data, reader, msgpack.NewDecoder(reader), freeMemory + memoryPerByte*int64(len(data))}
}

// Decode fills what a pointer points to from the next value.
func (d *Decoder) Decode(pointer any) error {
	start := *d.reader
	if err := d.estimateMemory(shapeOf(reflect.TypeOf(pointer).Elem()), 0); err != nil {
		return err
	}
	*d.reader = start
	return d.values.Decode(pointer)
}
