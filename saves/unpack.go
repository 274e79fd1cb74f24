package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/zstd"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// readFile reads a file, or a pipe, of no more than limit bytes.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s: %w: it is a folder; give one of the files in it", path, ErrWrongKind)
	}
	var content bytes.Buffer
	if info.Size() <= limit {
		content.Grow(int(info.Size()) + bytes.MinRead)
		if _, err := content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
			return nil, err
		}
	}
	if max(info.Size(), int64(content.Len())) > limit {
		return nil, fmt.Errorf("%s: %w: the limit is %d MB; check that it is the file you meant", path, ErrTooLarge, limit>>20)
	}
	return content.Bytes(), nil
}

// unpack decompresses exactly size bytes and decodes them.
func unpack(packed []byte, size int64, value any) error {
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return err
	}
	defer unpacker.Close()
	content, err := unpacker.DecodeAll(packed, make([]byte, 0, size))
	if err != nil {
		return err
	}
	reader := bytes.NewReader(content)
	if err := checkLengths(msgpack.NewDecoder(reader), reader, 0); err != nil {
		return err
	}
	return msgpack.Unmarshal(content, value)
}

const maxNesting = 64

// checkLengths walks one value to see that its lists hold what they claim to,
// for the decoder allocates on their word, and recurses without limit.
func checkLengths(d *msgpack.Decoder, r *bytes.Reader, depth int) error {
	code, err := d.PeekCode()
	var n int
	switch {
	case err != nil:
		return err
	case depth > maxNesting:
		return errors.New("it is nested too deeply")
	case msgpcode.IsFixedArray(code), code == msgpcode.Array16, code == msgpcode.Array32:
		n, err = d.DecodeArrayLen()
	case msgpcode.IsFixedMap(code), code == msgpcode.Map16, code == msgpcode.Map32:
		n, err = d.DecodeMapLen()
		n *= 2
	case msgpcode.IsBin(code), msgpcode.IsString(code):
		n, err = d.DecodeBytesLen()
		return cmp.Or(err, skipBytes(r, n))
	case msgpcode.IsExt(code):
		_, n, err = d.DecodeExtHeader()
		return cmp.Or(err, skipBytes(r, n))
	default:
		return d.Skip()
	}
	for ; n > 0 && err == nil; n-- {
		err = checkLengths(d, r, depth+1)
	}
	return err
}

func skipBytes(r *bytes.Reader, n int) error {
	if n > r.Len() {
		return io.ErrUnexpectedEOF
	}
	_, err := r.Seek(int64(n), io.SeekCurrent)
	return err
}
