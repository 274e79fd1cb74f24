package envelope

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/dustin/go-humanize"

	"savannah/internal/packed"
)

// Read fills a value from a file of any version up to the envelope's, for a format that has had no upgrade.
func (e Envelope) Read(data []byte, value any) error {
	return e.Open(data, func(_ uint32, content []byte) error { return packed.Decode(content, value) })
}

// MaxFileBytes is the size beyond which a file need not be read. What does not
// compress grows by far less than this.
func (e Envelope) MaxFileBytes() int64 { return e.MaxBytes + e.MaxBytes/64 + 1<<10 }

// Open checks a file's content, and gives its version and its msgpack to decode.
func (e Envelope) Open(data []byte, decode func(version uint32, content []byte) error) error {
	return e.OpenLarge(data, func(version uint32, content Content) error {
		whole, err := content.Bytes()
		if err != nil {
			return err
		}
		return decode(version, whole)
	})
}

// OpenLarge is Open for content that may be too large to hold beside what it becomes.
func (e Envelope) OpenLarge(data []byte, decode func(version uint32, content Content) error) error {
	version, err := e.checkHeader(data)
	if err != nil {
		return err
	}
	var footer fileFooter
	end := max(len(data)-footerSize, headerSize)
	if _, err := binary.Decode(data[end:], binary.LittleEndian, &footer); err != nil || footer.Packed < 0 || footer.Packed > int64(end-headerSize) {
		return e.damaged("is truncated, or its end is altered")
	}
	switch {
	case footer.Sum != crc32.ChecksumIEEE(data[:len(data)-crc32.Size]):
		return e.damaged("does not match its checksum, so it was altered or truncated")
	case footer.Unpacked < 0 || footer.Unpacked > e.MaxBytes:
		return e.tooLarge()
	case int64(len(data)) < leastFileSize(footer.Unpacked):
		return e.damaged("claims to hold far more than a file of its size can")
	}
	if err := decode(version, Content{data[headerSize:][:footer.Packed], footer.Unpacked}); err != nil {
		return fmt.Errorf("%w: the %s cannot be unpacked (%w); use another copy", ErrDamaged, e.Name, err)
	}
	return nil
}

func (e Envelope) damaged(fault string) error {
	return fmt.Errorf("%w: the %s %s; use another copy", ErrDamaged, e.Name, fault)
}

func (e Envelope) tooLarge() error {
	return fmt.Errorf("%w: a %s holds at most %s; check that it is the file you meant", ErrTooLarge, e.Name, humanize.IBytes(uint64(e.MaxBytes)))
}

// Recognise reports whether data opens as this envelope does, even if it is cut or damaged within its magic.
func (e Envelope) Recognise(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic[:4])) || bytes.HasPrefix(data[min(len(magic), len(data)):], []byte(e.Name+"\x00"))
}

func (e Envelope) checkHeader(data []byte) (version uint32, err error) {
	var header fileHeader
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
