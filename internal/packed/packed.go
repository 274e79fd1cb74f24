package packed

import (
	"io"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"
)

// Encode writes a value.
func Encode(w io.Writer, value any) error {
	encoder := msgpack.NewEncoder(w)
	encoder.UseCompactInts(true)
	encoder.SetSortMapKeys(true)
	return encoder.Encode(value)
}

// Decode fills what a pointer points to from the first value in data.
func Decode(data []byte, pointer any) error { return NewDecoder(data).Decode(pointer) }

// Decoder reads values one after another.
type Decoder struct {
	values    *Cursor
	allowance int64 // the memory that lists and pointers may yet take
}

// The densest of our values, a map's squares, take up to 2.3 times their bytes.
const (
	memoryPerByte = 3
	freeMemory    = 1 << 20
)

// NewDecoder starts at the first value in data.
func NewDecoder(data []byte) *Decoder {
	return &Decoder{NewCursor(data), freeMemory + memoryPerByte*int64(len(data))}
}

// Decode fills what a pointer points to from the next value.
func (d *Decoder) Decode(pointer any) error {
	start := *d.values.reader
	if err := d.estimateMemory(shapeOf(reflect.TypeOf(pointer).Elem()), 0); err != nil {
		return err
	}
	*d.values.reader = start
	return d.values.Decode(pointer)
}
