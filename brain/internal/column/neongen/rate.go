package main

// products multiplies the bytes of two registers, giving halfwords.
func products(x, y int) vector {
	v := newVector(pair)
	multiply.on(v[0], x, y)
	multiply.upper().on(v[1], x, y)
	return v
}

// scale sets x to x × y / 256.
func scale(x, y vector) vector {
	for i, r := range x {
		giveBack := borrow()
		oddBytes.on(r, products(r, y[i%len(y)])...)
		giveBack()
	}
	return x
}

// rate is a column.Keep, by its two bytes unless it keeps all or nothing.
type rate struct {
	name      string
	high, low vector
}

const keepAll, keepNothing, keepSome = "keepAll", "keepNothing", "keepSome"

// forEachRate writes a kernel's body, which must return, three times: the two
// extreme rates are the commonest, and need no multiplying.
func forEachRate(keep register, body func(rate)) {
	write := func(r rate) {
		defer borrow()()
		body(r)
	}
	emit("TBNZ $16, %v, %s", keep, keepAll)
	emit("CBZ %v, %s", keep, keepNothing)
	write(rate{keepSome, spread(scalar("LSR $8, %v", keep)), spread(keep)})
	for _, name := range []string{keepAll, keepNothing} {
		label(name)
		write(rate{name: name})
	}
}

// shrink sets x to x × keep / 65536.
func (r rate) shrink(x vector) vector {
	switch r.name {
	case keepNothing:
		xor.into(x, x, x)
	case keepSome:
		for _, part := range x {
			giveBack := borrow()
			high, low := products(part, r.high[0]), products(part, r.low[0])
			oddBytes.on(part, addHighBytes.into(high, low)...)
			giveBack()
		}
	}
	return x
}

// relax shrinks x's distance from a goal.
func (r rate) relax(x, goal vector) vector {
	defer borrow()()
	switch r.name {
	case keepNothing:
		or.into(x, goal, goal)
	case keepSome:
		left := r.shrink(distance.of(x, goal))
		within(x, subtract.of(goal, left), add.of(goal, left))
	}
	return x
}

// within brings x between two bounds.
func within(x, low, high vector) vector { return least.into(x, greatest.into(x, x, low), high) }
