//go:build !purego && (amd64 || arm64)

package column

import "savannah/genome"

// noTap is an index for which a byte shuffle gives zero.
const noTap = 0x80 //nolint:unused // as ringTaps

// ringTaps has, for each shape, the two sources of every direction. A link onto
// a cell totals all eight directions.
var ringTaps = func() (table [genome.ShapeCount][genome.RingCells][2]uint8) { //nolint:unused // the assembly reads it
	for shape := range table {
		link := Link{Shape: genome.Shape(shape)}
		for direction := range table[shape] {
			pair := &table[shape][direction]
			*pair = [2]uint8{noTap, noTap}
			if taps := Taps(link.Shape, direction); link.OntoRing() {
				for i, tap := range taps {
					pair[i] = uint8(tap)
				}
			} else if direction < len(taps) {
				pair[0] = uint8(taps[direction])
			}
		}
	}
	return table
}()

//go:noescape
func applyVector(op Op, dst, a, b []uint8) bool

//go:noescape
func anyVector(values []uint8) bool

//go:noescape
func relaxVector(values, goal []uint8, keep Keep) bool

//go:noescape
func nudgeVector(values, goal []uint8)

//go:noescape
func fireVector(state, output, next []uint8, active Set, f *Firing)

//go:noescape
func gatherVector(inputs, lanes, blocks, source []uint8) bool

//go:noescape
func totalVector(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8)

//go:noescape
func primeVector(susceptibility, target []uint8, shift uint8, keep Keep) bool

//go:noescape
func restrengthenVector(crossed Set, strength, rule, lanes []uint8, losing bool) bool

//go:noescape
func sumLinksVector(excite, inhibit []uint8, totals *Totals, links []Link, outputs []uint8)

//go:noescape
func wiredVector(wanted *Wanted, lanes, blocks, strength []uint8, stride int) uint16
