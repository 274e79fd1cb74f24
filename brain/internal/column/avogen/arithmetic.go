package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func apply() {
	TEXT("applyVector", NOSPLIT, "func(op uint8, dst, a, b []uint8) bool")
	op, dst, n, a, b := number("op"), base("dst"), length("dst"), repeat("a"), repeat("b")
	m, zero, seen := newMultiplier(), zeros(), zeros()
	// In the order of column.Op.
	ops := []struct {
		name string
		of   func(x, y VecVirtual) VecVirtual
	}{
		{"add", func(x, y VecVirtual) VecVirtual { return add(x, y) }},
		{"subtract", func(x, y VecVirtual) VecVirtual { return subtract(x, y) }},
		{"multiply", m.times},
		{"max", func(x, y VecVirtual) VecVirtual { return greatest(x, y) }},
		{"gate", func(x, y VecVirtual) VecVirtual { return notAnd(equal(y, zero), x) }},
	}
	for code := 1; code < len(ops); code++ {
		CMPL(op, U8(code))
		JEQ(LabelRef(ops[code].name))
	}
	for _, op := range ops {
		Label(op.name)
		each(op.name+"Loop", n, func(i Register) {
			result := op.of(a.read(), b.read())
			VMOVDQU(result, at(dst, i))
			VPOR(result, seen, seen)
		}, a, b)
		finishWithAny(seen)
	}
}

// union is the OR of all a column's vectors.
func union(values, n Register) VecVirtual {
	seen := zeros()
	each("union", n, func(i Register) { VPOR(at(values, i), seen, seen) })
	return seen
}

func anyValue() {
	TEXT("anyVector", NOSPLIT, "func(values []uint8) bool")
	finishWithAny(union(base("values"), length("values")))
}

func relax() {
	TEXT("relaxVector", NOSPLIT, "func(values, goal []uint8, keep uint32) bool")
	values, goal, r, apart := base("values"), repeat("goal"), newRate(number("keep")), zeros()
	each("loop", length("values"), func(i Register) {
		value, left := r.relax(read(at(values, i)), goal.read())
		VMOVDQU(value, at(values, i))
		VPOR(left, apart, apart)
	}, goal)
	finishWithAny(apart)
}

func nudge() {
	TEXT("nudgeVector", NOSPLIT, "func(values, goal []uint8)")
	values, goal, one := base("values"), repeat("goal"), words(0x0101)
	each("loop", length("values"), func(i Register) {
		x := read(at(values, i))
		VMOVDQU(least(greatest(goal.read(), subtract(x, one)), add(x, one)), at(values, i))
	}, goal)
	finish()
}
