package saves

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/vmihailenco/msgpack/v5"
)

// The causes for which one of our files is refused; test for them with errors.Is.
var (
	ErrDamaged   = errors.New("damaged file")
	ErrNewer     = errors.New("made by a newer Savannah")
	ErrWrongKind = errors.New("wrong kind of file")
	ErrTooLarge  = errors.New("file too large")
)

// Envelope is a file format: one msgpack value, compressed with zstd, between a
// versioned header and a checksum.
type Envelope struct {
	Name     string // what users call it, in up to 16 bytes: "checkpoint"
	Version  uint32 // the one written, and the newest that is read
	MaxBytes int64  // of the value before compression
}

// As in PNG, the magic's odd bytes show up a transfer in text mode.
const envelopeMagic = "\x89SAV\r\n\x1a\n"

type envelopeHeader struct {
	Magic   [len(envelopeMagic)]byte
	Name    [16]byte
	Version uint32
	Sum     uint32 // of the header, so that a damaged version is not taken for a newer one
}

type envelopeFooter struct {
	Packed, Unpacked int64
	Sum              uint32 // of all that comes before it
}

var (
	headerSize = binary.Size(envelopeHeader{})
	footerSize = binary.Size(envelopeFooter{})
)

// A file may unpack to only so many times its size, so a small one cannot take
// much memory. The rare value that packs better than that is padded.
const (
	maxExpansion  = 64
	freeExpansion = 16 << 20
)

func leastFileSize(unpacked int64) int64 { return (unpacked - freeExpansion) / maxExpansion }

// Write writes a value in the envelope, as a stream.
func (e Envelope) Write(w io.Writer, value any) error {
	sum := crc32.NewIEEE()
	file := &countingWriter{to: io.MultiWriter(w, sum)}
	header := envelopeHeader{Magic: [8]byte([]byte(envelopeMagic)), Version: e.Version}
	copy(header.Name[:], e.Name)
	if err := writeSummed(file, header, crc32.ChecksumIEEE); err != nil {
		return err
	}
	packer, err := zstd.NewWriter(file, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return err
	}
	content := &countingWriter{to: packer}
	encoder := msgpack.NewEncoder(content)
	encoder.SetSortMapKeys(true)
	encoder.UseCompactInts(true)
	if err := cmp.Or(encoder.Encode(value), packer.Close()); err != nil {
		return err
	}
	if content.n > e.MaxBytes {
		return e.tooLarge()
	}
	footer := envelopeFooter{Packed: file.n - int64(headerSize), Unpacked: content.n}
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

// Read fills a value from a file's content and returns the version that wrote it.
func (e Envelope) Read(data []byte, value any) (version uint32, err error) {
	if version, err = e.readHeader(data); err != nil {
		return 0, err
	}
	var footer envelopeFooter
	end := max(len(data)-footerSize, headerSize)
	if _, err := binary.Decode(data[end:], binary.LittleEndian, &footer); err != nil || footer.Packed < 0 || footer.Packed > int64(end-headerSize) {
		return 0, e.damaged("is truncated, or its end is altered")
	}
	switch {
	case footer.Sum != crc32.ChecksumIEEE(data[:len(data)-crc32.Size]):
		return 0, e.damaged("does not match its checksum, so it was altered or truncated")
	case footer.Unpacked < 0 || footer.Unpacked > e.MaxBytes:
		return 0, e.tooLarge()
	case int64(len(data)) < leastFileSize(footer.Unpacked):
		return 0, e.damaged("claims to hold far more than a file of its size can")
	}
	if err := unpack(data[headerSize:][:footer.Packed], footer.Unpacked, value); err != nil {
		return 0, fmt.Errorf("%w: the %s cannot be unpacked (%w); use another copy", ErrDamaged, e.Name, err)
	}
	return version, nil
}

// ReadFile is Read for a file, which is refused unread if it is too large.
func (e Envelope) ReadFile(path string, value any) (version uint32, err error) {
	// What does not compress grows by far less than this.
	data, err := readFile(path, e.MaxBytes+e.MaxBytes/64+1<<10)
	if err != nil {
		return 0, err
	}
	if version, err = e.Read(data, value); err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	return version, nil
}

// isEnvelope also recognises one that is cut or damaged within its magic.
func isEnvelope(data []byte) bool {
	return holdsAt(data, 0, envelopeMagic[:4]) || holdsAt(data, len(envelopeMagic), creatureEnvelope.Name+"\x00")
}

func (e Envelope) readHeader(data []byte) (version uint32, err error) {
	var header envelopeHeader
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil {
		return 0, e.damaged("is truncated")
	}
	switch name := string(bytes.TrimRight(header.Name[:], "\x00")); {
	case header.Sum != crc32.ChecksumIEEE(data[:headerSize-crc32.Size]):
		return 0, e.damaged("has a header that does not match its checksum")
	case name != e.Name:
		return 0, fmt.Errorf("%w: it holds a Savannah %q; give a %s", ErrWrongKind, name, e.Name)
	case header.Version > e.Version:
		return 0, fmt.Errorf("%w: the %s is version %d and this Savannah reads up to %d; upgrade to open it", ErrNewer, e.Name, header.Version, e.Version)
	}
	return header.Version, nil
}

func (e Envelope) damaged(fault string) error {
	return fmt.Errorf("%w: the %s %s; use another copy", ErrDamaged, e.Name, fault)
}

func (e Envelope) tooLarge() error {
	return fmt.Errorf("%w: a %s holds at most %d MB", ErrTooLarge, e.Name, e.MaxBytes>>20)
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
