package envelope

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"

	"savannah/internal/packed"
)

// Envelope is a file format: one msgpack value, compressed with zstd, between a
// versioned header and a checksum.
type Envelope struct {
	Name     string // what users call it, in up to 16 bytes: "checkpoint"
	Version  uint32 // the one written, and the newest that is read
	MaxBytes int64  // of the value before compression
}

// As in PNG, the magic's odd bytes show up a transfer in text mode.
const magic = "\x89SAV\r\n\x1a\n"

type fileHeader struct {
	Magic   [len(magic)]byte
	Name    [16]byte
	Version uint32
	Sum     uint32 // of the header, so that a damaged version is not taken for a newer one
}

type fileFooter struct {
	Packed, Unpacked int64
	Sum              uint32 // of all that comes before it
}

var (
	headerSize = binary.Size(fileHeader{})
	footerSize = binary.Size(fileFooter{})
)

// A file may unpack to only so many times its size, so a small one cannot take
// much memory. The rare value that packs better than that is padded.
const (
	maxExpansion  = 16
	freeExpansion = 4 << 20
)

func leastFileSize(unpacked int64) int64 { return (unpacked - freeExpansion) / maxExpansion }

// Write writes a value in the envelope, as a stream.
func (e Envelope) Write(w io.Writer, value any) error {
	sum := crc32.NewIEEE()
	file := &countingWriter{to: io.MultiWriter(w, sum)}
	header := fileHeader{Magic: [8]byte([]byte(magic)), Version: e.Version}
	copy(header.Name[:], e.Name)
	if err := writeSummed(file, header, crc32.ChecksumIEEE); err != nil {
		return err
	}
	packer, err := zstd.NewWriter(file, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return err
	}
	content := &countingWriter{to: packer}
	if err := cmp.Or(packed.Encode(content, value), packer.Close()); err != nil {
		return err
	}
	if content.n > e.MaxBytes {
		return e.tooLarge()
	}
	footer := fileFooter{Packed: file.n - int64(headerSize), Unpacked: content.n}
	if _, err := file.Write(make([]byte, max(leastFileSize(content.n)-file.n, 0))); err != nil {
		return err
	}
	return writeSummed(file, footer, func(data []byte) uint32 { return crc32.Update(sum.Sum32(), crc32.IEEETable, data) })
}

// writeSummed writes a header or a footer, working out the checksum that ends it.
func writeSummed(w io.Writer, part any, checksum func([]byte) uint32) error {
	data, err := binary.Append(nil, binary.LittleEndian, part)
	if err != nil {
		return err
	}
	data = data[:len(data)-crc32.Size]
	_, err = w.Write(binary.LittleEndian.AppendUint32(data, checksum(data)))
	return err
}

type countingWriter struct {
	to io.Writer
	n  int64
}

func (w *countingWriter) Write(data []byte) (int, error) {
	n, err := w.to.Write(data)
	w.n += int64(n)
	return n, err
}
