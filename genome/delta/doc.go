// Package delta writes a genome as its difference from its parents.
//
//   - Write one: Of.
//   - Get the genome back, through any number of generations: Rebuild.
//   - Follow a gene back to the birth that first had it: Origin.
//
// A difference is the genome's CRC-32 and then a list of pieces. Each piece is a
// varint of four times its length plus its source, followed by a varint of its
// offset in the mother or father, or else by its own bytes.
package delta
