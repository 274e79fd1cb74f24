package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func sumLinks() {
	var order []byte
	for _, place := range []byte{0, 4, 1, 5, 2, 6, 3, 7} {
		order = append(order, place, 0, 0, 0)
	}
	packingOrder := table("packingOrder", order)

	TEXT("sumLinksVector", NOSPLIT, "func(excite, inhibit []uint8, totals *int32, links []struct{}, outputs []uint8)")
	totals := Load(Param("totals"), GP64())
	links, shuffles := linkList{base("links"), length("links"), base("outputs")}, GP64()
	IMUL3Q(U8(linkSize), links.end, links.end)
	ADDQ(links.link, links.end)
	LEAQ(NewDataAddr(Symbol{Name: "·ringShuffles"}, 0), shuffles)
	links.addSingles(totals)
	links.addRings(totals, shuffles)
	Label("summed")
	splitTotals(totals, read(packingOrder))
	finish()
}

// addSingles adds the two runs of links from one cell to one cell.
func (l linkList) addSingles(totals Register) {
	run := func(label string, weight func() GPVirtual) {
		l.eachOfRun(label, func() {
			signal := weight()
			IMULQ(l.output(linkFrom), signal)
			ADDL(signal.As32(), Mem{Base: totals, Index: l.field(MOVWQZX, linkTo), Scale: 4})
		})
		CMPQ(l.link, l.end)
		JCC(LabelRef("summed"))
	}
	Label("singles")
	CMPB(Mem{Base: l.link, Disp: linkShape}, U8(shapeOne))
	JNE(LabelRef("target"))
	CMPW(Mem{Base: l.link, Disp: linkFlip}, U16(ungated))
	JNE(LabelRef("gated"))
	run("ungated", l.weight)
	JMP(LabelRef("singles"))
	run("gated", l.gatedWeight)
}

// addRings works out a link's eight directions at once: a shuffle pairs up the
// sources of each, and one multiply-add weighs them.
func (l linkList) addRings(totals, shuffles Register) {
	Label("target")
	sum := zeros()
	ending := l.eachOfRun("link", func() {
		weight, ring, shape := l.gatedWeight(), YMM(), l.field(MOVBQZX, linkShape)
		VPBROADCASTQ(at(l.outputs, l.field(MOVWQZX, linkFrom)), ring)
		SHLQ(U8(5), shape)
		VPADDD(binary(VPMADDWD)(shuffle(ring, at(shuffles, shape)), spread(VPBROADCASTW, weight)), sum, sum)
	})

	total := Mem{Base: totals, Index: l.field(MOVWQZX, linkTo-linkSize), Scale: 4}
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
	CMPQ(l.link, l.end)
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
