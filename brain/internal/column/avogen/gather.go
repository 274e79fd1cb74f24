package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A gather looks sources up in layers. A layer has one output for each of the
// 16 lanes, then the block that each came from; a dendrite takes the output in
// its lane if the block is its own. Few cells fire, so a lobe of dozens of
// blocks usually packs into a few layers.
const (
	blockCells = 16
	maxBlocks  = 250
	// packedLayers is how many firing cells may share a lane when packing.
	packedLayers = 8
	// Up to fewDendrites, packing costs more than it saves.
	fewDendrites = 4 * width
)

func gather() {
	separate := make([]byte, width)
	for i := range separate {
		separate[i] = byte(i%8*2 + 1 - i/8%2) // high bytes, then low, in each half
	}
	separator := table("separateBytes", separate)

	TEXT("gatherVector", 0, "func(inputs, lanes, blocks, source []uint8) bool")
	first, end := GP64(), GP64()
	LEAQ(AllocLocal((maxBlocks+1)*width), first)
	source, cells, n := base("source"), length("source"), length("inputs")

	CMPQ(n, U32(fewDendrites))
	JLE(LabelRef("unpacked"))
	MOVQ(first, end)
	packLayers(source, cells, end, separator, "unpacked")
	JMP(LabelRef("layered"))
	Label("unpacked")
	MOVQ(first, end)
	listBlocks(source, cells, end)

	Label("layered")
	CMPQ(first, end)
	JEQ(LabelRef("done"))
	Comment("Layers are taken in pairs, so an odd one needs an empty partner.")
	VMOVDQU(zeros(), Mem{Base: end})
	layer := GP64()
	MOVQ(first, layer)
	inputs, lanes, blocks := base("inputs"), base("lanes"), base("blocks")
	lookUp := func(label string, keep bool) {
		var halves [4]VecVirtual
		for i := range halves {
			halves[i] = YMM()
			VBROADCASTI128(Mem{Base: layer, Disp: i * blockCells}, halves[i])
		}
		each(label, n, func(i Register) {
			lane, block := read(at(lanes, i)), read(at(blocks, i))
			found := or(
				and(shuffle(halves[0], lane), equal(shuffle(halves[1], lane), block)),
				and(shuffle(halves[2], lane), equal(shuffle(halves[3], lane), block)))
			if keep {
				found = or(found, at(inputs, i))
			}
			VMOVDQU(found, at(inputs, i))
		})
		ADDQ(U8(2*width), layer)
		CMPQ(layer, end)
	}
	lookUp("firstPair", false)
	JCC(LabelRef("done"))
	Label("more")
	lookUp("nextPair", true)
	JCS(LabelRef("more"))

	Label("done")
	CMPQ(first, end)
	finishWithNotZero()
}

// keepIfAny moves end past the layer just stored there, if the last test found a bit.
func keepIfAny(end Register) {
	next := GP64()
	LEAQ(Mem{Base: end, Disp: width}, next)
	CMOVQNE(next, end)
}

// eachBlock runs body with each block's address, and its number in every
// element that step has a one in.
func eachBlock(label string, source, cells Register, step VecVirtual, body func(block Mem, number VecVirtual)) {
	i, number := counter(), zeros()
	Label(label)
	body(at(source, i), number)
	VPADDB(step, number, number)
	ADDQ(U8(blockCells), i)
	CMPQ(i, cells)
	JLT(LabelRef(label))
}

// packLayers sorts each lane's cells by output, so that those firing sink into
// the first layers. It jumps to overflow if they need too many.
func packLayers(source, cells, end Register, separator Mem, overflow string) {
	var layers [packedLayers]VecVirtual
	for i := range layers {
		layers[i] = zeros()
	}
	spilled, outputBytes := zeros(), words(0xff00)
	eachBlock("pack", source, cells, words(1), func(block Mem, number VecVirtual) {
		key := YMM()
		VPMOVZXBW(block, key)
		key = or(wordsUp(key, U8(8)), number)
		for _, layer := range layers {
			lesser := binary(VPMINUW)(layer, key)
			VPMAXUW(key, layer, layer)
			key = lesser
		}
		VPOR(key, spilled, spilled)
	})
	VPTEST(outputBytes, spilled)
	JNE(LabelRef(overflow))
	for _, layer := range layers {
		halves := shuffle(layer, separator)
		VPERMQ(U8(0b11_01_10_00), halves, halves)
		VMOVDQU(halves, Mem{Base: end})
		VPTEST(outputBytes, layer)
		keepIfAny(end)
	}
}

// listBlocks makes a layer of each block in which any cell fires.
func listBlocks(source, cells, end Register) {
	eachBlock("list", source, cells, words(0x0101), func(block Mem, number VecVirtual) {
		outputs := XMM()
		VMOVDQU(block, outputs)
		VMOVDQU(outputs, Mem{Base: end})
		VMOVDQU(number.AsX(), Mem{Base: end, Disp: blockCells})
		VPTEST(outputs, outputs)
		keepIfAny(end)
	})
}
