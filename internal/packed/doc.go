// Package packed turns saved state into msgpack and back, without trusting
// what it reads.
//
//   - Write a value: Encode. Equal values without maps give equal bytes.
//   - Read one: Decode, or a Decoder for several in a row, from bytes or from a stream.
//   - Give a type an encoding of its own: implement WireTyper beside msgpack's interfaces.
//   - Look through it without decoding: Cursor. See how a struct is written: Fields.
//   - Test a reader against altered values: package packedtest.
//
// The msgpack library allocates a list on the word of its length, and one byte
// can stand for a whole struct. So each value is first measured against the type
// that it is to fill, and refused if it would take far more memory than its bytes.
// It is also refused if it lacks a field of that type or has one besides.
package packed
