// Package envelope is the container of every binary file: one msgpack value,
// compressed, between a versioned header and a checksum.
//
//   - Write a value: Envelope.Write.
//   - Read one: Envelope.Read, or Envelope.Open to decode it in parts, or Envelope.OpenLarge as it is unpacked.
//   - Tell why a file was refused: ErrDamaged, ErrNewer, ErrWrongKind and ErrTooLarge.
package envelope
