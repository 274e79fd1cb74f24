package column

func applyPortable(op Op, dst, a, b []uint8) bool {
	var seen uint64
	for i, j, k := 0, 0, 0; i < len(dst); i, j, k = i+wordBytes, advance(a, j), advance(b, k) {
		x, y := load(a, j), load(b, k)
		switch op {
		case Add:
			x = addWords(x, y)
		case Subtract:
			x = subtractWords(x, y)
		case Multiply:
			x = multiplyWords(x, y)
		case Max:
			x += subtractWords(y, x)
		case Gate:
			x &= nonZero(y)
		}
		store(dst, i, x)
		seen |= x
	}
	return seen != 0
}

func anyPortable(values []uint8) bool {
	for i := 0; i < len(values); i += wordBytes {
		if load(values, i) != 0 {
			return true
		}
	}
	return false
}

func relaxPortable(values, goal []uint8, keep Keep) bool {
	var apart uint64
	for i, j := 0, 0; i < len(values); i, j = i+wordBytes, advance(goal, j) {
		if x, y := load(values, i), load(goal, j); x != y {
			x = relaxWord(x, y, keep)
			store(values, i, x)
			apart |= x ^ y
		}
	}
	return apart != 0
}

func nudgePortable(values, goal []uint8) {
	for i, j := 0, 0; i < len(values); i, j = i+wordBytes, advance(goal, j) {
		if x, y := load(values, i), load(goal, j); x != y {
			store(values, i, x+nonZero(subtractWords(y, x))&ones-nonZero(subtractWords(x, y))&ones)
		}
	}
}
