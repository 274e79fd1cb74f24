package packed

import (
	"bufio"
	"bytes"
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

// Decoder reads values one after another. It goes through each twice, first to
// check it and then to decode it, so that it need not hold its bytes.
type Decoder struct {
	ahead     *bufio.Reader
	checked   *msgpack.Decoder // of ahead
	values    *msgpack.Decoder
	allowance int64 // the memory that lists and pointers may yet take
	key       [longestKey]byte
}

// The densest of our values, a map's squares, take up to 2.3 times their bytes.
const (
	memoryPerByte = 3
	freeMemory    = 1 << 20
)

// NewDecoder starts at the first value in data.
func NewDecoder(data []byte) *Decoder {
	return NewStreamDecoder(func() io.Reader { return bytes.NewReader(data) }, int64(len(data)))
}

// NewStreamDecoder starts at the first value in a stream of some size, which it opens twice.
func NewStreamDecoder(open func() io.Reader, size int64) *Decoder {
	buffered := func() *bufio.Reader { return bufio.NewReaderSize(open(), int(min(max(size, longestKey), 1<<16))) }
	ahead := buffered()
	return &Decoder{ahead: ahead, checked: msgpack.NewDecoder(ahead), values: msgpack.NewDecoder(buffered()), allowance: freeMemory + memoryPerByte*size}
}

// Decode fills what a pointer points to from the next value.
func (d *Decoder) Decode(pointer any) error {
	if err := d.estimateMemory(shapeOf(reflect.TypeOf(pointer).Elem()), 0); err != nil {
		return err
	}
	return d.values.Decode(pointer)
}

// EnterList passes the start of a list and returns its length. Its elements are the next values.
func (d *Decoder) EnterList() (int, error) {
	if _, err := d.checked.DecodeArrayLen(); err != nil {
		return 0, err
	}
	return d.values.DecodeArrayLen()
}
