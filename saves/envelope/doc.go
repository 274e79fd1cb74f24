// Package envelope is the container of every binary file: one msgpack value,
// compressed, between a versioned header and a checksum.
//
//   - Write a value: Envelope.Write.
//   - Read one: Envelope.Read, or Envelope.Open to decode it in parts, or Envelope.OpenLarge as it is unpacked.
//   - Tell why a file was refused: ErrDamaged, ErrNewer, ErrWrongKind and ErrTooLarge.
//
// Numbers are little-endian, and checksums are CRC-32 (IEEE). The bytes are, in order:
//
//	8     89 53 41 56 0D 0A 1A 0A
//	16    the kind of file (egg, creature, checkpoint or parcel), padded with zeros
//	4     its version; an egg or a creature file has the oldest that can hold it
//	4     the checksum of the above, which tells a newer file from a damaged one
//	any   one msgpack value, compressed with zstd, and then any padding
//	8, 8  the value's size, compressed and not
//	4     the checksum of all that comes before
//
// In the value, a record is a map by key, in which an unknown, missing or repeated key is refused.
package envelope
