package column

// Apply sets dst to op of a and b, which both repeat, and reports whether any
// result is above zero.
func Apply(op Op, dst, a, b []uint8) bool {
	if Vector {
		return applyVector(op, dst, a, b)
	}
	return applyPortable(op, dst, a, b)
}

// Any reports whether any value is above zero.
func Any(values []uint8) bool {
	if Vector {
		return anyVector(values)
	}
	return anyPortable(values)
}

// Relax shrinks each value's distance from a repeating goal, and reports
// whether any distance is left.
func Relax(values, goal []uint8, keep Keep) bool {
	if Vector {
		return relaxVector(values, goal, keep)
	}
	return relaxPortable(values, goal, keep)
}

// Nudge moves each value one step toward a repeating goal.
func Nudge(values, goal []uint8) {
	if Vector {
		nudgeVector(values, goal)
	} else {
		nudgePortable(values, goal)
	}
}

// Fire takes a lobe's next states, which repeat. It sets the outputs and the
// set of cells that have any, and leaves in state what the leak spares.
func Fire(state, output, next []uint8, active Set, f *Firing) {
	if Vector {
		fireVector(state, output, next, active, f)
	} else {
		firePortable(state, output, next, active, f)
	}
}

// Gather sets each dendrite's input to its source cell's output. If no source
// cell fires it reports false and leaves inputs alone.
func Gather(inputs, lanes, blocks, source []uint8) bool {
	if Vector && (len(source) <= 2*mostBlocks*BlockCells || !crowded(source)) {
		return gatherVector(inputs, lanes, blocks, source)
	}
	return gatherPortable(inputs, lanes, blocks, source)
}

// Total sets sums to each cell's total of input × weight / 256, capped at 255,
// times gain / 256; and anded to the same where every dendrite has input.
func Total(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8) {
	if Vector {
		totalVector(sums, anded, inputs, weights, lanes, stride, gain)
	} else {
		totalPortable(sums, anded, inputs, weights, lanes, stride, gain)
	}
}

// Prime raises each susceptibility by its gap to a higher, repeating target,
// shifted right, and relaxes the rest toward zero. It reports whether any is
// left above zero.
func Prime(susceptibility, target []uint8, shift uint8, keep Keep) bool {
	if Vector {
		return primeVector(susceptibility, target, shift, keep)
	}
	return primePortable(susceptibility, target, shift, keep)
}

// Restrengthen lifts each strength to a repeating rule's value or, if losing,
// takes one from it where that value is above zero. It sets crossed to the
// dendrites whose strength left or reached zero, and reports whether any did.
func Restrengthen(crossed Set, strength, rule, lanes []uint8, losing bool) bool {
	if Vector {
		return restrengthenVector(crossed, strength, rule, lanes, losing)
	}
	return restrengthenPortable(crossed, strength, rule, lanes, losing)
}

// Wired returns a bit for each of a block of cells that reads the source it
// wants through any dendrite but its first loose one. The columns start at the
// block's first cell.
func Wired(wanted *Wanted, lanes, blocks, strength []uint8, stride int) uint16 {
	if Vector {
		return wiredVector(wanted, lanes, blocks, strength, stride)
	}
	return wiredPortable(wanted, lanes, blocks, strength, stride)
}

// SumLinks adds at least one link to a lobe's totals, and sets excite and inhibit
// to the totals above and below zero. A ring must fit after every link's From.
func SumLinks(excite, inhibit []uint8, totals *Totals, links []Link, outputs []uint8) {
	if Vector {
		sumLinksVector(excite, inhibit, totals, links, outputs)
	} else {
		sumLinksPortable(excite, inhibit, totals, links, outputs)
	}
}
