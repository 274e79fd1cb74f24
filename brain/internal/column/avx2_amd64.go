//go:build !purego

package column

import (
	"golang.org/x/sys/cpu"

	"savannah/genome"
)

//go:generate go run -C avogen . -out ../avx2_amd64.s -pkg column

// Vector reports whether the AVX2 kernels are in use.
var Vector = cpu.X86.HasAVX2

// ringShuffles has, for each shape, the byte shuffle that gives every direction
// its sources as two 16-bit numbers. A link onto a cell totals all eight.
var ringShuffles = func() (table [genome.ShapeCount][genome.RingCells][4]uint8) { //nolint:unused // the assembly reads it
	const nothing = 0x80
	for shape := range table {
		link := Link{Shape: genome.Shape(shape)}
		for direction := range table[shape] {
			pair := &table[shape][direction]
			*pair = [4]uint8{nothing, nothing, nothing, nothing}
			if taps := Taps(link.Shape, direction); link.OntoRing() {
				for i, tap := range taps {
					pair[2*i] = uint8(tap)
				}
			} else if direction < len(taps) {
				pair[0] = uint8(taps[direction])
			}
		}
	}
	return table
}()

//go:noescape
func applyAVX2(op Op, dst, a, b []uint8) bool

//go:noescape
func anyAVX2(values []uint8) bool

//go:noescape
func relaxAVX2(values, goal []uint8, keep Keep) bool

//go:noescape
func nudgeAVX2(values, goal []uint8)

//go:noescape
func fireAVX2(state, output, next []uint8, active Set, f *Firing)

//go:noescape
func gatherAVX2(inputs, lanes, blocks, source []uint8) bool

//go:noescape
func totalAVX2(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8)

//go:noescape
func primeAVX2(susceptibility, target []uint8, shift uint8, keep Keep) bool

//go:noescape
func restrengthenAVX2(crossed Set, strength, rule, lanes []uint8, losing bool) bool

//go:noescape
func sumLinksAVX2(excite, inhibit []uint8, totals *Totals, links []Link, outputs []uint8)

//go:noescape
func wiredAVX2(wanted *Wanted, lanes, blocks, strength []uint8, stride int) uint16
