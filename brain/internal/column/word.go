package column

import "encoding/binary"

// The portable kernels work on words of eight bytes at once.
const (
	wordBytes = 8
	ones      = 0x0101010101010101
	highBits  = 0x8080808080808080
)

func load(column []uint8, at int) uint64 {
	return binary.LittleEndian.Uint64(column[at : at+wordBytes])
}

func store(column []uint8, at int, word uint64) {
	binary.LittleEndian.PutUint64(column[at:at+wordBytes], word)
}

// advance moves to the next word of a repeating column.
func advance(column []uint8, at int) int {
	if at += wordBytes; at == len(column) {
		return 0
	}
	return at
}

// widen turns each byte's high bit into a whole byte of ones.
func widen(x uint64) uint64 { return (x & highBits >> 7) * 0xff }

// nonZero is 255 in each byte that is not 0.
func nonZero(x uint64) uint64 { return widen(x | (x&^highBits + ^uint64(highBits))) }

// highBitsOf packs the bytes' high bits into eight bits.
func highBitsOf(x uint64) uint32 { return uint32((x & highBits) * 0x0002040810204081 >> 56) }

func addWords(x, y uint64) uint64 {
	low := x&^highBits + y&^highBits
	return (low ^ (x^y)&highBits) | widen(x&y|(x|y)&low)
}

func subtractWords(x, y uint64) uint64 { return ^addWords(^x, y) }

func multiplyWords(x, y uint64) uint64 {
	if nonZero(x)&y == 0 {
		return 0
	}
	return x&0xff*(y&0xff)>>8 |
		x>>8&0xff*(y>>8&0xff)&0xff00 |
		x>>16&0xff*(y>>16&0xff)&0xff00<<8 |
		x>>24&0xff*(y>>24&0xff)&0xff00<<16 |
		x>>32&0xff*(y>>32&0xff)&0xff00<<24 |
		x>>40&0xff*(y>>40&0xff)&0xff00<<32 |
		x>>48&0xff*(y>>48&0xff)&0xff00<<40 |
		x>>56*(y>>56)&0xff00<<48
}

// shrinkWord multiplies each byte by keep/65536, two bytes to a product.
func shrinkWord(x uint64, keep Keep) uint64 {
	const pair = 0x000000ff000000ff
	k := uint64(keep)
	return x&pair*k>>16&pair | x>>8&pair*k>>8&(pair<<8) | x>>16&pair*k&(pair<<16) | x>>24&pair*k<<8&(pair<<24)
}

// relaxWord shrinks each byte's distance from its goal.
func relaxWord(x, goal uint64, keep Keep) uint64 {
	above := subtractWords(x, goal)
	below := goal - (x - above)
	left := shrinkWord(above|below, keep)
	falling := nonZero(above)
	return goal + left&falling - left&^falling
}
