package main

import (
	"bytes"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// firing mirrors column.Firing.
const firing = "struct{Leak uint32; Cells uint16; Threshold, Rest uint8; Whole bool}"

func fire() {
	liveCells := table("liveCells", append(bytes.Repeat([]byte{0xff}, width), make([]byte, width)...))

	TEXT("fireVector", NOSPLIT, "func(state, output, next []uint8, active []uint32, f *"+firing+")")
	f := Dereference(Param("f"))
	field := func(name string) GPVirtual {
		r := GP64()
		Load(f.Field(name), r.As32())
		return r
	}
	threshold, rest := spread(VPBROADCASTB, field("Threshold")), spread(VPBROADCASTB, field("Rest"))
	keep := GP32()
	Load(f.Field("Leak"), keep)
	leak, zero := newRate(keep), zeros()
	// A whole output is the excess with the threshold put back.
	whole := field("Whole")
	NEGQ(whole)
	restored := and(threshold, spread(VPBROADCASTB, whole))

	state, output, n, next, active := base("state"), base("output"), length("state"), repeat("next"), base("active")
	var out VecVirtual
	toHighBit := words(0x7f7f)
	emit := func(to Mem) {
		VMOVDQU(out, to)
		appendBits(active, add(out, toHighBit))
	}
	each("loop", n, func(i Register) {
		x := next.read()
		excess := subtract(x, threshold)
		out = plus(excess, notAnd(equal(excess, zero), restored))
		emit(at(output, i))
		leaked, _ := leak.relax(x, rest)
		VMOVDQU(leaked, at(state, i))
	}, next)

	Comment("Do the last vector again without its padding.")
	padding, masks := GP64(), GP64()
	MOVQ(n, padding)
	SUBQ(field("Cells"), padding)
	LEAQ(liveCells, masks)
	out = and(out, at(masks, padding))
	SUBQ(U8(4), active)
	emit(at(output, n).Offset(-width))
	finish()
}
