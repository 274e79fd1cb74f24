//go:build !purego

package column

import (
	"golang.org/x/sys/cpu"

	"savannah/genome"
)

// VectorName names the instructions that the vector kernels use.
const VectorName = "avx2"

// Vector reports whether the vector kernels are in use.
var Vector = cpu.X86.HasAVX2

// ringShuffles is ringTaps for a shuffle that makes each source a 16-bit number.
var ringShuffles = func() (table [genome.ShapeCount][genome.RingCells][4]uint8) { //nolint:unused // the assembly reads it
	for shape := range table {
		for direction, pair := range ringTaps[shape] {
			table[shape][direction] = [4]uint8{pair[0], noTap, pair[1], noTap}
		}
	}
	return table
}()
