package saves

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
)

const (
	pngMagic = "\x89PNG\r\n\x1a\n"
	// A chunk is its data's length, its type, the data, and a checksum of type and data.
	chunkFraming = 12
)

// isPNG also recognises a PNG that is cut or damaged within its magic.
func isPNG(data []byte) bool {
	return holdsAt(data, 0, pngMagic[:4]) || holdsAt(data, len(pngMagic)+4, "IHDR")
}

func holdsAt(data []byte, at int, mark string) bool {
	return bytes.HasPrefix(data[min(at, len(data)):], []byte(mark))
}

// WithChunk puts a chunk just before the empty one that ends a PNG.
func WithChunk(file []byte, chunkType string, data []byte) []byte {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), chunkType...), data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Insert(file, len(file)-chunkFraming, chunk...)
}

// findChunk checks every chunk of a PNG and returns the data of one, or nil.
func findChunk(file []byte, chunkType string) (data []byte, err error) {
	rest, whole := bytes.CutPrefix(file, []byte(pngMagic))
	if !whole && len(file) >= len(pngMagic) {
		return nil, errors.New("has its first bytes altered, as by a transfer in text mode")
	}
	for {
		if len(rest) < chunkFraming || int64(binary.BigEndian.Uint32(rest)) > int64(len(rest)-chunkFraming) {
			return nil, errors.New("is truncated, or a length in it is altered")
		}
		end := 8 + int(binary.BigEndian.Uint32(rest))
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			return nil, errors.New("does not match its checksums")
		}
		switch string(rest[4:8]) {
		case chunkType:
			data = rest[8:end]
		case "IEND":
			return data, nil
		}
		rest = rest[end+4:]
	}
}
