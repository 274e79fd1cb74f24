package envelope

import (
	"bytes"
	"io"

	"github.com/klauspost/compress/zstd"

	"savannah/internal/packed"
)

// Content is an envelope's msgpack, still compressed. It never unpacks to more than its footer said.
type Content struct {
	compressed []byte
	size       int64
}

// Bytes unpacks it all.
func (c Content) Bytes() ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(c.compressed, make([]byte, 0, c.size))
}

// Decoder unpacks it as it is read.
func (c Content) Decoder() *packed.Decoder {
	return packed.NewStreamDecoder(func() io.Reader {
		// The options are sound, and a decoder with no concurrency has nothing to close.
		stream, _ := zstd.NewReader(bytes.NewReader(c.compressed), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(largestWindow))
		return io.LimitReader(stream, c.size)
	}, c.size)
}

// largestWindow bounds the memory that a stream may ask for. Ours ask for an eighth of it.
const largestWindow = 8 << 20
