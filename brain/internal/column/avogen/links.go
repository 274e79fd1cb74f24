package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of column.Link, and the values of its End.
const (
	linkFrom, linkGate, linkFlip, linkWeight, linkTo, linkShape, linkEnd = 0, 2, 4, 6, 8, 10, 11
	linkSize                                                             = 12

	endOfNothing, endOfRing = 0, 1

	weightShift = 12
)

func sumLinks() {
	var order []byte
	for _, place := range []byte{0, 4, 1, 5, 2, 6, 3, 7} {
		order = append(order, place, 0, 0, 0)
	}
	packingOrder := table("packingOrder", order)

	TEXT("sumLinksVector", NOSPLIT, "func(excite, inhibit []uint8, totals *int32, links []struct{}, outputs []uint8)")
	totals := Load(Param("totals"), GP64())
	addLinks(totals)
	splitTotals(totals, read(packingOrder))
	finish()
}

// addLinks works out a link's eight directions at once: a shuffle pairs up the
// sources of each, and one multiply-add weighs them.
func addLinks(totals Register) {
	link, end, outputs, shuffles := base("links"), length("links"), base("outputs"), GP64()
	IMUL3Q(U8(linkSize), end, end)
	ADDQ(link, end)
	LEAQ(NewDataAddr(Symbol{Name: "·ringShuffles"}, 0), shuffles)
	field := func(load func(from, to Op), offset int) GPVirtual {
		r := GP64()
		load(Mem{Base: link, Disp: offset}, r)
		return r
	}

	Label("target")
	sum := zeros()
	Label("link")
	weight := GP64()
	MOVBQZX(at(outputs, field(MOVWQZX, linkGate)), weight)
	XORQ(field(MOVWQZX, linkFlip), weight)
	IMULQ(field(MOVWQSX, linkWeight), weight)
	SARQ(U8(8), weight)
	ring, shape := YMM(), field(MOVBQZX, linkShape)
	VPBROADCASTQ(at(outputs, field(MOVWQZX, linkFrom)), ring)
	SHLQ(U8(5), shape)
	VPADDD(binary(VPMADDWD)(shuffle(ring, at(shuffles, shape)), spread(VPBROADCASTW, weight)), sum, sum)
	ADDQ(U8(linkSize), link)
	ending := Mem{Base: link, Disp: linkEnd - linkSize}
	CMPB(ending, U8(endOfNothing))
	JEQ(LabelRef("link"))

	total := Mem{Base: totals, Index: field(MOVWQZX, linkTo-linkSize), Scale: 4}
	CMPB(ending, U8(endOfRing))
	JNE(LabelRef("cell"))
	VMOVDQU(binary(VPADDD)(sum, total), total)
	JMP(LabelRef("added"))
	Label("cell")
	VPADDD(swapHalves(sum), sum, sum)
	for _, order := range []U8{0b01_00_11_10, 0b10_11_00_01} {
		VPADDD(binary(VPSHUFD)(sum, order), sum, sum)
	}
	all := GP32()
	VMOVD(sum.AsX(), all)
	ADDL(all, total)
	Label("added")
	CMPQ(link, end)
	JCS(LabelRef("target"))
}

// splitTotals narrows the totals to bytes of excitation and inhibition, and zeroes them.
func splitTotals(totals Register, packingOrder VecVirtual) {
	excite, inhibit, zero := base("excite"), base("inhibit"), zeros()
	each("split", length("excite"), func(i Register) {
		var quarters [4]VecVirtual
		for q := range quarters {
			place := Mem{Base: totals, Index: i, Scale: 4, Disp: q * width}
			quarters[q] = binary(VPSRAD)(read(place), U8(weightShift))
			VMOVDQU(zero, place)
		}
		narrow, negate := binary(VPACKSSDW), binary(VPSUBSW)
		store := func(low, high VecVirtual, to Register) {
			VMOVDQU(binary(VPERMD)(packingOrder, binary(VPACKUSWB)(low, high)), at(to, i))
		}
		low, high := narrow(quarters[0], quarters[1]), narrow(quarters[2], quarters[3])
		store(low, high, excite)
		store(negate(zero, low), negate(zero, high), inhibit)
	})
}
