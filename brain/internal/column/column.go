// Package column holds the brain's kernels: arithmetic on columns of bytes,
// one byte for each cell or dendrite.
//
// A column's length is a positive multiple of Width. An operand described as
// repeating may be shorter than the column it acts on, and starts again when
// it runs out; so a Constant serves for any column, and a column of cells
// serves for their dendrites. A result may overwrite an operand of its length.
//
// Each kernel has a portable form, always compiled, and AVX2 and NEON forms that
// give the same bytes. The vector forms trust the lengths that they are given.
// avogen and neongen write them, by go generate. After a change, run the brain's tests
// with and without -tags purego; -rapid.checks=10000 makes their search longer.
package column

//go:generate go run -C avogen . -out ../avx2_amd64.s -pkg column
//go:generate go run ./neongen -out neon_arm64.s

import (
	"iter"
	"math/bits"
)

// Width is the number of bytes that a kernel takes at a time.
const Width = 32

// Padded is the length of a column that holds n bytes.
func Padded(n int) int { return (n + Width - 1) &^ (Width - 1) }

var constants = func() (table [256][Width]uint8) {
	for value := range table {
		for i := range Width {
			table[value][i] = uint8(value)
		}
	}
	return table
}()

// Constant returns a read-only column that repeats one value.
func Constant(value uint8) []uint8 { return constants[value][:] }

// Op is an operation on two bytes.
type Op uint8

// The operations. Results stop at 0 and 255.
const (
	Add      Op = iota
	Subtract    // a − b
	Multiply    // a × b / 256
	Max
	Gate // a, or 0 where b is 0
)

// Keep is the share, in 65536, of a distance that one step of relaxing leaves.
type Keep uint32

// KeepAll is the Keep of a tick on which nothing relaxes.
const KeepAll Keep = 1 << 16

// Set has one bit for each byte of a column.
type Set []uint32

// All yields the members in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*Width + bits.TrailingZeros32(word)) {
					return
				}
			}
		}
	}
}

// Len is the number of members.
func (s Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount32(word)
	}
	return n
}

// Block returns the bits of the block that starts at first.
func (s Set) Block(first int) uint16 { return uint16(s[uint(first)/Width] >> (uint(first) % Width)) }

// Add makes i a member.
func (s Set) Add(i int) { s[uint(i)/Width] |= 1 << (uint(i) % Width) }

// Remove makes i no member.
func (s Set) Remove(i int) { s[uint(i)/Width] &^= 1 << (uint(i) % Width) }

// RemoveRun makes no member of any from first up to end.
func (s Set) RemoveRun(first, end int) {
	for first < end {
		next := min(Padded(first+1), end)
		s[first/Width] &^= uint32(uint64(1)<<(next-first)-1) << (first % Width)
		first = next
	}
}
