package column

// Firing holds what turns a lobe's new states into outputs.
type Firing struct {
	Leak            Keep
	Cells           uint16 // the bytes after these are padding, and never fire
	Threshold, Rest uint8
	Whole           bool // a firing cell's output is its state, not the excess
}

func firePortable(state, output, next []uint8, active Set, f *Firing) {
	threshold, rest := uint64(f.Threshold)*ones, uint64(f.Rest)*ones
	clear(active)
	for i, j := 0, 0; i < len(state); i, j = i+wordBytes, advance(next, j) {
		x := load(next, j)
		var excess uint64
		if live := int(f.Cells) - i; x != 0 && live > 0 {
			excess = subtractWords(x, threshold) & (1<<(8*uint(live)) - 1)
			firing := nonZero(excess)
			active[i/Width] |= highBitsOf(firing) << (i % Width)
			if f.Whole {
				excess = x & firing
			}
		}
		store(output, i, excess)
		if x != rest {
			x = relaxWord(x, rest, f.Leak)
		}
		store(state, i, x)
	}
}

// AboveZero has a bit for each of the first n values, of up to Width, that is above zero.
func AboveZero(values []uint8, n int) (set uint32) {
	for i := 0; i < n; i += wordBytes {
		set |= highBitsOf(nonZero(load(values, i))) << (i % Width)
	}
	return set & uint32(uint64(1)<<n-1)
}
