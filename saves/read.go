package saves

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"savannah/saves/envelope"

	"github.com/dustin/go-humanize"
)

// ReadFile reads a file, or a pipe, of no more than limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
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
		return nil, fmt.Errorf("%s: %w: it is a folder; give one of the files in it", path, envelope.ErrWrongKind)
	}
	var content bytes.Buffer
	if info.Size() <= limit {
		content.Grow(int(info.Size()) + bytes.MinRead)
		if _, err := content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
			return nil, err
		}
	}
	if max(info.Size(), int64(content.Len())) > limit {
		return nil, fmt.Errorf("%s: %w: the limit is %s; check that it is the file you meant", path, envelope.ErrTooLarge, humanize.IBytes(uint64(limit)))
	}
	return content.Bytes(), nil
}
