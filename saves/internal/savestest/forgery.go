package savestest

import (
	"encoding/binary"
	"hash/crc32"

	"savannah/saves/versions"

	"github.com/klauspost/compress/zstd"
)

// Compressor packs content as an envelope does.
var Compressor, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1)) // the options are valid

// Forged puts any bytes in an envelope with good checksums, as package envelope lays it out.
func Forged(name string, compressed []byte, claimedSize int) []byte {
	order := binary.LittleEndian
	file := append([]byte("\x89SAV\r\n\x1a\n"+name), make([]byte, 16-len(name))...)
	file = order.AppendUint32(file, versions.Present)
	file = append(order.AppendUint32(file, crc32.ChecksumIEEE(file)), compressed...)
	file = order.AppendUint64(order.AppendUint64(file, uint64(len(compressed))), uint64(claimedSize))
	return order.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// CreatureFile is forged for some msgpack, with its true size and no padding.
func CreatureFile(content []byte) []byte {
	return Forged("creature", Compressor.EncodeAll(content, nil), len(content))
}
