package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func total() {
	TEXT("totalVector", NOSPLIT, "func(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8)")
	sums, anded, inputs, weights, lanes := base("sums"), base("anded"), base("inputs"), base("weights"), base("lanes")
	cells, n, stride := length("sums"), length("inputs"), Load(Param("stride"), GP64())
	m, zero := newMultiplier(), zeros()
	gain := wordsUp(spread(VPBROADCASTW, number("gain")), U8(8))
	each("cells", cells, func(cell Register) {
		sum, quiet, i := zeros(), zeros(), GP64()
		MOVQ(cell, i)
		Label("slots")
		x := read(at(inputs, i))
		VPADDUSB(m.times(x, read(at(weights, i))), sum, sum)
		// An absent dendrite's lane has its high bit set.
		VPOR(notAnd(read(at(lanes, i)), equal(x, zero)), quiet, quiet)
		ADDQ(cells, i)
		CMPQ(i, n)
		JLT(LabelRef("slots"))

		CMPQ(stride, cells)
		JEQ(LabelRef("store"))
		Comment("A small lobe has two slots in each vector.")
		VPADDUSB(swapHalves(sum), sum, sum)
		VPOR(swapHalves(quiet), quiet, quiet)
		Label("store")
		scaled := m.scale(sum, gain)
		VMOVDQU(scaled, at(sums, cell))
		VPBLENDVB(quiet, zero, scaled, scaled)
		VMOVDQU(scaled, at(anded, cell))
	})
	finish()
}

func swapHalves(v VecVirtual) VecVirtual {
	swapped := YMM()
	VPERM2I128(U8(1), v, v, swapped)
	return swapped
}

func prime() {
	TEXT("primeVector", NOSPLIT, "func(susceptibility, target []uint8, shift uint8, keep uint32) bool")
	values, target := base("susceptibility"), repeat("target")
	r, zero, seen := newRate(number("keep")), zeros(), zeros()
	// Bytes are shifted as words, and then rid of their neighbours' bits.
	shift := XMM()
	VMOVD(number("shift"), shift)
	own := wordsDown(r.even, shift)
	own = or(own, wordsUp(own, U8(8)))
	each("loop", length("susceptibility"), func(i Register) {
		x := read(at(values, i))
		gap := subtract(target.read(), x)
		risen := plus(x, and(wordsDown(gap, shift), own))
		VPBLENDVB(equal(gap, zero), r.shrink(x), risen, risen)
		VMOVDQU(risen, at(values, i))
		VPOR(risen, seen, seen)
	}, target)
	finishWithAny(seen)
}

func restrengthen() {
	TEXT("restrengthenVector", NOSPLIT, "func(crossed []uint32, strength, rule, lanes []uint8, losing bool) bool")
	crossed, strength, n, rule, lanes := base("crossed"), base("strength"), length("strength"), repeat("rule"), base("lanes")
	zero, one, seen := zeros(), words(0x0101), counter()
	change := func(label string, by func(before, rule VecVirtual) VecVirtual) {
		each(label, n, func(i Register) {
			before := read(at(strength, i))
			after := by(before, rule.read())
			VMOVDQU(after, at(strength, i))
			changed := xor(equal(before, zero), equal(after, zero))
			ORL(appendBits(crossed, notAnd(read(at(lanes, i)), changed)), seen.As32())
		}, rule)
		TESTL(seen.As32(), seen.As32())
		finishWithNotZero()
	}
	CMPL(number("losing"), U8(0))
	JNE(LabelRef("losing"))
	change("gain", func(before, rule VecVirtual) VecVirtual { return greatest(before, rule) })
	Label("losing")
	change("lose", func(before, rule VecVirtual) VecVirtual { return subtract(before, least(rule, one)) })
}

func wired() {
	TEXT("wiredVector", NOSPLIT, "func(wanted *[2][16]uint8, lanes, blocks, strength []uint8, stride int) uint16")
	wanted, stride := Load(Param("wanted"), GP64()), Load(Param("stride"), GP64())
	lanes, blocks, strength, n := base("lanes"), base("blocks"), base("strength"), length("lanes")
	// A block is half a vector; what happens in the upper halves is ignored.
	half := func(from Mem) VecVirtual {
		v := YMM()
		VMOVDQU(from, v.AsX())
		return v
	}
	lane, block := half(Mem{Base: wanted}), half(Mem{Base: wanted, Disp: blockCells})
	zero, found, pastLoose, i := zeros(), zeros(), zeros(), counter()
	Label("slots")
	loose := equal(half(at(strength, i)), zero)
	same := and(equal(half(at(lanes, i)), lane), equal(half(at(blocks, i)), block))
	VPOR(notAnd(notAnd(pastLoose, loose), same), found, found)
	VPOR(loose, pastLoose, pastLoose)
	ADDQ(stride, i)
	CMPQ(i, n)
	JLT(LabelRef("slots"))
	cells := GP32()
	VPMOVMSKB(found, cells)
	Store(cells.As16(), ReturnIndex(0))
	finish()
}
