package world

import (
	"encoding/binary"
	"math/bits"
)

// Strongest is the direction in which a field's level is highest, and that level.
// Of equals it is the first, going clockwise from a given direction.
func (s *Senses) Strongest(f Field, from Direction) (Direction, uint8) {
	place, level := StrongestOfEight(bits.RotateLeft64(binary.LittleEndian.Uint64(s.Ring(f)[:]), -8*int(from)))
	return from.Turn(place), level
}

// StrongestOfEight finds the first of a word's highest bytes, counting from the lowest. It has no branch.
func StrongestOfEight(word uint64) (place int, level uint8) {
	// Each byte is ranked in 16 bits: its level, and below that its distance from the end.
	const levels = 0xff00ff00ff00ff00
	even, odd := word<<8&levels|0x0001000300050007, word&levels|0x0000000200040006
	pair := func(shift int) uint32 { return max(uint32(uint16(even>>shift)), uint32(uint16(odd>>shift))) }
	best := max(max(pair(0), pair(16)), max(pair(32), pair(48)))
	return 7 - int(best&7), uint8(best >> 8)
}
