package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func base(name string) Register   { return Load(Param(name).Base(), GP64()) }
func length(name string) Register { return Load(Param(name).Len(), GP64()) }

// number loads an argument of at most 32 bits.
func number(name string) GPVirtual {
	r := GP32()
	Load(Param(name), r)
	return r
}

func counter() GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

func at(base, index Register) Mem { return Mem{Base: base, Index: index, Scale: 1} }

// repeating walks through a column that starts again when it runs out.
type repeating struct{ base, length, index, step Register }

func repeat(name string) *repeating {
	r := &repeating{base: base(name), length: length(name), index: counter(), step: GP64()}
	// A column of one vector stands still, which spares a jump in each round.
	MOVQ(U32(width), r.step)
	CMPQ(r.length, r.step)
	CMOVQEQ(r.index, r.step)
	return r
}

func (r *repeating) read() VecVirtual { return read(at(r.base, r.index)) }

// each runs body for every vector of a column, moving repeating ones along.
func each(label string, length Register, body func(i Register), along ...*repeating) {
	i := counter()
	Label(label)
	body(i)
	for n, r := range along {
		ADDQ(r.step, r.index)
		CMPQ(r.index, r.length)
		JEQ(LabelRef(fmt.Sprint(label, "Wrap", n)))
		Label(fmt.Sprint(label, "Wrapped", n))
	}
	ADDQ(U8(width), i)
	CMPQ(i, length)
	JLT(LabelRef(label))
	if len(along) == 0 {
		return
	}
	JMP(LabelRef(label + "Done"))
	for n, r := range along {
		Label(fmt.Sprint(label, "Wrap", n))
		XORQ(r.index, r.index)
		JMP(LabelRef(fmt.Sprint(label, "Wrapped", n)))
	}
	Label(label + "Done")
}

// appendBits stores the vector's high bits as the next word of a column.Set.
func appendBits(set Register, v VecVirtual) GPVirtual {
	bits := GP32()
	VPMOVMSKB(v, bits)
	MOVL(bits, Mem{Base: set})
	ADDQ(U8(4), set)
	return bits
}

func finish() {
	VZEROUPPER()
	RET()
}

// finishWithAny returns whether a vector has any bit set.
func finishWithAny(v VecVirtual) {
	VPTEST(v, v)
	finishWithNotZero()
}

// finishWithNotZero returns whether the last test found any bit set.
func finishWithNotZero() {
	result := GP8()
	SETNE(result)
	Store(result, ReturnIndex(0))
	finish()
}
