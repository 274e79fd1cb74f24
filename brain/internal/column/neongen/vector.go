package main

import (
	"fmt"
	"strings"
)

// A column's width is a pair of registers.
const registerBytes, pair, width = 16, 2, pair * registerBytes

// vector is some vector registers in a row.
type vector []int

func (v vector) String() string {
	names := make([]string, len(v))
	for i, r := range v {
		names[i] = fmt.Sprintf("V%d.B16", r)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (v vector) bytes() int { return registerBytes * len(v) }

func newVector(registers int) (v vector) {
	for range registers {
		v = append(v, frame.vector)
		frame.vector++
	}
	if frame.vector > vectorRegisters {
		panic("out of vector registers")
	}
	return v
}

// filled has one value in every byte.
func filled(registers, value int) vector {
	v := newVector(registers)
	for _, r := range v {
		emit("VMOVI $%d, V%d.B16", value, r)
	}
	return v
}

// spread has a register's low byte in every byte.
func spread(r register) vector {
	v := newVector(1)
	emit("VDUP %v, V%d.B16", r, v[0])
	return v
}

func read(from register, registers int) vector {
	v := newVector(registers)
	emit("VLD1 (%v), %v", from, v)
	return v
}

// take reads, and moves the pointer on.
func take(from register, registers int) vector {
	v := newVector(registers)
	emit("VLD1.P %d(%v), %v", v.bytes(), from, v)
	return v
}

// takeEvery reads, and moves the pointer on by a stride.
func takeEvery(from, stride register, registers int) vector {
	v := newVector(registers)
	emit("VLD1.P (%v)(%v), %v", from, stride, v)
	return v
}

// put writes, and moves the pointer on.
func put(to register, v vector) { emit("VST1.P %v, %d(%v)", v, v.bytes(), to) }

// anyBits is zero only if the vector is. It spoils the vector.
func anyBits(v vector) register {
	if len(v) == pair {
		or.on(v[0], v...)
	}
	greatestPairs.on(v[0], v[0], v[0])
	return scalar("FMOVD F%d", v[0])
}

// places has the value that each byte's bit has in a packed byte.
func places() vector {
	defer func(r register) { frame.register = r }(frame.register)
	v := newVector(1)
	emit("VDUP %v, V%d.D2", scalar("MOVD $0x8040201008040201"), v[0])
	return v
}

// pack turns a mask of bytes that are 0 or 255 into bits, at the start of its first register.
func pack(mask, places vector) int {
	and.into(mask, mask, places)
	addPairs.on(mask[0], mask[0], mask[len(mask)-1])
	addPairs.on(mask[0], mask[0], mask[0])
	addPairs.on(mask[0], mask[0], mask[0])
	return mask[0]
}

// appendBits stores a mask as the next word of a column.Set, and spoils it.
func appendBits(set register, mask, places vector) {
	emit("FMOVS.P F%d, 4(%v)", pack(mask, places), set)
}
