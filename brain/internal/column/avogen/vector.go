package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// width is the number of bytes in a vector.
const width = 32

// binary wraps an instruction so that it reads as result = a op b.
func binary(instruction func(...Op)) func(a, b Op) VecVirtual {
	return func(a, b Op) VecVirtual {
		result := YMM()
		instruction(b, a, result)
		return result
	}
}

// plain adapts the instructions that have no masked forms.
func plain(instruction func(a, b, c Op)) func(...Op) {
	return func(ops ...Op) { instruction(ops[0], ops[1], ops[2]) }
}

var (
	and, or, xor = binary(plain(VPAND)), binary(plain(VPOR)), binary(plain(VPXOR))
	notAnd       = binary(plain(VPANDN)) // ^a & b
	equal        = binary(VPCMPEQB)
	plus, minus  = binary(VPADDB), binary(VPSUBB)
	// These two stop at 255 and 0.
	add, subtract      = binary(VPADDUSB), binary(VPSUBUSB)
	greatest, least    = binary(VPMAXUB), binary(VPMINUB)
	shuffle            = binary(VPSHUFB)
	wordsUp, wordsDown = binary(VPSLLW), binary(VPSRLW)
	highProduct        = binary(VPMULHUW)
)

func read(from Op) VecVirtual {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

func zeros() VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// spread fills a vector from a register, with VPBROADCASTB or its like.
func spread(broadcast func(...Op), from GPVirtual) VecVirtual {
	v := YMM()
	VMOVD(from.As32(), v.AsX())
	broadcast(v.AsX(), v)
	return v
}

// words fills a vector with one 16-bit value.
func words(value uint16) VecVirtual {
	r := GP32()
	MOVL(U32(value), r)
	return spread(VPBROADCASTW, r)
}

// table puts bytes in read-only memory.
func table(name string, bytes []byte) Mem {
	data := GLOBL(name, RODATA|NOPTR)
	DATA(0, String(bytes))
	return data
}

// multiplier does arithmetic on bytes in 16-bit halves: even bytes, then odd.
type multiplier struct{ even VecVirtual }

func newMultiplier() multiplier { return multiplier{words(0x00ff)} }

// times is a × b / 256.
func (m multiplier) times(a, b VecVirtual) VecVirtual {
	even := highProduct(wordsUp(a, U8(8)), and(b, m.even))
	odd := highProduct(notAnd(m.even, a), notAnd(m.even, b))
	return or(even, notAnd(m.even, odd))
}

// scale is a × share / 65536, where share fills every word.
func (m multiplier) scale(a, share VecVirtual) VecVirtual {
	return or(highProduct(and(a, m.even), share), notAnd(m.even, highProduct(notAnd(m.even, a), share)))
}

// rate applies a column.Keep.
type rate struct {
	multiplier
	share VecVirtual
	hold  VecVirtual // all ones for KeepAll, which is too big for a word
}

func newRate(keep GPVirtual) rate {
	r := rate{multiplier: newMultiplier(), share: spread(VPBROADCASTW, keep)}
	SHRL(U8(16), keep)
	NEGL(keep)
	r.hold = spread(VPBROADCASTD, keep)
	return r
}

func (r rate) shrink(a VecVirtual) VecVirtual { return or(r.scale(a, r.share), and(a, r.hold)) }

// relax returns a's new value and the distance left to its goal.
func (r rate) relax(a, goal VecVirtual) (value, left VecVirtual) {
	above, below := subtract(a, goal), subtract(goal, a)
	left = r.shrink(or(above, below))
	return minus(plus(goal, least(left, above)), least(left, below)), left
}
