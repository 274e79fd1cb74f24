// Package packedtest forges msgpack for tests of whatever reads it.
//
//   - Make some: Encode, and List for a long one.
//   - Change one value in it: Parse, then Tree.Set.
//   - Fuzz a reader: Seeds, and Tree.Edited, which turns
//     a fuzzer's bytes into changes that keep the rest readable.
package packedtest
