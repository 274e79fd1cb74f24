package main

import "fmt"

// instruction is a vector instruction, on sixteen bytes unless its name says
// otherwise. Go's assembler lacks most of those that saturate, widen or narrow,
// so they have their encoding, with every register zero.
type instruction struct {
	name string
	code uint32
}

var (
	plus      = instruction{name: "VADD"} // wraps, as minus does
	minus     = instruction{name: "VSUB"}
	and       = instruction{name: "VAND"}
	or        = instruction{name: "VORR"}
	xor       = instruction{name: "VEOR"}
	least     = instruction{name: "VUMIN"}
	greatest  = instruction{name: "VUMAX"}
	equal     = instruction{name: "VCMEQ"}
	overlap   = instruction{name: "VCMTST"} // 255 where the bytes share a bit
	takeWhere = instruction{name: "VBIT"}   // the first replaces the result where the second is 255
	addPairs  = instruction{name: "VADDP"}
	oddBytes  = instruction{name: "VUZP2"}

	add           = instruction{"UQADD", 0x6e200c00}
	subtract      = instruction{"UQSUB", 0x6e202c00}
	distance      = instruction{"UABD", 0x6e207400}
	andNot        = instruction{"BIC", 0x4e601c00}
	shiftLeft     = instruction{"USHL", 0x6e204400} // or right, by a number below zero
	greatestPairs = instruction{"UMAXP", 0x6e20a400}
	multiply      = instruction{"UMULL", 0x2e20c000} // eight bytes to eight halfwords
	addHighBytes  = instruction{"USRA.8H #8", 0x6f181400}

	addPairsWide   = instruction{"UADDLP.8H", 0x6e202800}
	timesSecond    = instruction{"SMULL.4S by H[1]", 0x0f50a000} // the second register must be below 16
	addTimesFirst  = instruction{"SMLAL.4S by H[0]", 0x0f402000} // the same
	dropLowByte    = instruction{"SHRN.4H #8", 0x0f188400}
	addWords       = instruction{"ADD.4S", 0x4ea08400}
	sumWords       = instruction{"ADDV.4S", 0x4eb1b800}
	negate         = instruction{"SQNEG.8H", 0x6e607800}
	narrowUnsigned = instruction{"SQXTUN.8B", 0x2e212800}

	loadByte     = instruction{"LDR B, base + index", 0x3c606800}
	loadRing     = instruction{"LDR D, base + index", 0xfc606800}
	loadTableRow = instruction{"LDR Q, base + 16 × index", 0x3ce07800}
)

// narrowShifted shifts signed words right, and saturates them to halfwords.
func narrowShifted(bits uint32) instruction {
	return instruction{fmt.Sprint("SQSHRN.4H #", bits), 0x0f009400 | (32-bits)<<16}
}

// upper is the form of a widening or narrowing instruction that takes or fills the upper half.
func (in instruction) upper() instruction {
	return instruction{in.name + ", upper half", in.code | 1<<30}
}

// on writes the instruction for one or two source registers.
func (in instruction) on(result int, sources ...int) {
	if in.code == 0 {
		emit("%s V%d.B16, V%d.B16, V%d.B16", in.name, sources[1], sources[0], result)
		return
	}
	code := in.code | uint32(result) | uint32(sources[0])<<5
	if len(sources) > 1 {
		code |= uint32(sources[1]) << 16
	}
	emit("WORD $%#08x // %s: %d from %d", code, in.name, result, sources)
}

// into writes the instruction for each register of a result. A shorter source repeats.
func (in instruction) into(result vector, sources ...vector) vector {
	for i, r := range result {
		var registers []int
		for _, source := range sources {
			registers = append(registers, source[i%len(source)])
		}
		in.on(r, registers...)
	}
	return result
}

// of puts the result in new registers.
func (in instruction) of(x, y vector) vector { return in.into(newVector(max(len(x), len(y))), x, y) }
