package main

func apply() {
	kernel("apply", 0, "func(op uint8, dst, a, b []uint8) bool")
	op, dst, n, a, b, seen := argument("MOVBU", "op"), base("dst"), length("dst"), repeat("a"), repeat("b"), filled(pair, 0)
	// Each is named as its column.Op is. The first is zero.
	ops := []struct {
		name string
		of   func(x, y vector) vector
	}{
		{"Add", add.of}, {"Subtract", subtract.of}, {"Multiply", scale}, {"Max", greatest.of},
		{"Gate", func(x, y vector) vector { return and.of(x, overlap.of(y, y)) }},
	}
	emit("CBZ %v, %s", op, ops[0].name)
	last := len(ops) - 1
	for _, other := range ops[1:last] {
		emit("CMP $const_%s, %v", other.name, op)
		emit("BEQ %s", other.name)
	}
	for i := range ops {
		op := ops[last-i]
		each(op.name, n, func() {
			result := op.of(a.take(), b.take())
			put(dst, result)
			or.into(seen, seen, result)
		})
		finishWithAny(seen)
	}
}

func anyValue() {
	kernel("any", 0, "func(values []uint8) bool")
	values, seen := base("values"), filled(pair, 0)
	each("loop", length("values"), func() { or.into(seen, seen, take(values, pair)) })
	finishWithAny(seen)
}

func relax() {
	kernel("relax", 0, "func(values, goal []uint8, keep uint32) bool")
	values, n, goal, apart := base("values"), length("values"), repeat("goal"), filled(pair, 0)
	forEachRate(argument("MOVWU", "keep"), func(r rate) {
		each(r.name+"Loop", n, func() {
			y := goal.take()
			x := r.relax(read(values, pair), y)
			put(values, x)
			or.into(apart, apart, xor.of(x, y))
		})
		finishWithAny(apart)
	})
}

func nudge() {
	kernel("nudge", 0, "func(values, goal []uint8)")
	values, goal, one := base("values"), repeat("goal"), filled(1, 1)
	each("loop", length("values"), func() {
		x := read(values, pair)
		put(values, within(goal.take(), subtract.of(x, one), add.of(x, one)))
	})
	emit("RET")
}
