package packed

import (
	"bytes"
	"cmp"
	"io"

	"github.com/vmihailenco/msgpack/v5"
)

// Cursor moves through msgpack that is in memory, without copying it.
type Cursor struct {
	*msgpack.Decoder // reads no further ahead than it must
	data             []byte
	reader           *bytes.Reader
}

// NewCursor starts at the first value in data.
func NewCursor(data []byte) *Cursor {
	reader := bytes.NewReader(data)
	return &Cursor{msgpack.NewDecoder(reader), data, reader}
}

// Restart moves to the first value in other data.
func (c *Cursor) Restart(data []byte) {
	c.data = data
	c.reader.Reset(data)
}

// Offset is how many bytes have been passed.
func (c *Cursor) Offset() int { return len(c.data) - c.reader.Len() }

// Bytes passes over a string or some bytes, and returns them.
func (c *Cursor) Bytes() ([]byte, error) {
	n, err := c.DecodeBytesLen()
	if err != nil || n < 0 || n > c.reader.Len() {
		return nil, cmp.Or(err, io.ErrUnexpectedEOF)
	}
	end, err := c.reader.Seek(int64(n), io.SeekCurrent)
	return c.data[int(end)-n : end], err
}

// Value passes over a value whose depth has been checked, and returns it still packed.
func (c *Cursor) Value() ([]byte, error) {
	start := c.Offset()
	err := c.Skip()
	return c.data[start:c.Offset()], err
}
