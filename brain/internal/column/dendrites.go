package column

// A dendrite's source cell is held in two columns, as block × BlockCells + lane,
// because a byte shuffle looks up one block at a time.
const (
	// BlockCells is the number of source cells in a block.
	BlockCells = 16
	// MaxCells is the most cells that a lobe may have: 63 × 63, padded.
	MaxCells = 4000
	// Absent is the lane and block of a place where there is no dendrite. Only
	// such a lane has its high bit set.
	Absent = 255
)

// Stride is the distance between one cell's dendrites. Columns of dendrites
// hold every cell's first, then every cell's second, and so on.
func Stride(cells int) int {
	if cells <= Width/2 {
		return Width / 2
	}
	return Padded(cells)
}

func gatherPortable(inputs, lanes, blocks, source []uint8) bool {
	if !anyPortable(source) {
		return false
	}
	// Absent dendrites land on the last byte, which stays zero.
	var table [256 * BlockCells]uint8
	copy(table[:], source)
	for i := 0; i < len(inputs); i += wordBytes {
		// Each dendrite's source as 16 bits, the even dendrites apart from the odd.
		const bytes = 0x00ff00ff00ff00ff
		lane, block := load(lanes, i), load(blocks, i)
		even, odd := block&bytes*BlockCells|lane&bytes, block>>8&bytes*BlockCells|lane>>8&bytes
		to := (*[wordBytes]uint8)(inputs[i:])
		to[0], to[2], to[4], to[6] = table[even&0xfff], table[even>>16&0xfff], table[even>>32&0xfff], table[even>>48&0xfff]
		to[1], to[3], to[5], to[7] = table[odd&0xfff], table[odd>>16&0xfff], table[odd>>32&0xfff], table[odd>>48&0xfff]
	}
	return true
}

// The vector gather makes a pass for every two blocks with output, so past mostBlocks it is the slower.
const mostBlocks = 48

// crowded reports whether more than that many have output.
func crowded(source []uint8) bool {
	firing := 0
	for i := 0; i < len(source); i += BlockCells {
		if load(source, i)|load(source, i+wordBytes) != 0 {
			firing++
		}
	}
	return firing > mostBlocks
}

func totalPortable(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8) {
	for cell := 0; cell < stride; cell += wordBytes {
		var sum uint64
		firing := ^uint64(0)
		for i := cell; i < len(inputs); i += stride {
			x := load(inputs, i)
			firing &= nonZero(x) | load(lanes, i)
			if x != 0 {
				sum = addWords(sum, multiplyWords(x, load(weights, i)))
			}
		}
		sum = shrinkWord(sum, Keep(gain)<<8)
		for i := cell; i < len(sums); i += stride {
			store(sums, i, sum)
			store(anded, i, sum&widen(firing))
		}
	}
}

func primePortable(susceptibility, target []uint8, shift uint8, keep Keep) bool {
	var seen uint64
	shifted := uint64(0xff>>shift) * ones
	for i, j := 0, 0; i < len(susceptibility); i, j = i+wordBytes, advance(target, j) {
		x, y := load(susceptibility, i), load(target, j)
		if x|y == 0 {
			continue
		}
		gap := subtractWords(y, x)
		rising := nonZero(gap)
		x = (x+gap>>shift&shifted)&rising | shrinkWord(x, keep)&^rising
		store(susceptibility, i, x)
		seen |= x
	}
	return seen != 0
}

func restrengthenPortable(crossed Set, strength, rule, lanes []uint8, losing bool) bool {
	var seen uint64
	clear(crossed)
	for i, j := 0, 0; i < len(strength); i, j = i+wordBytes, advance(rule, j) {
		y := load(rule, j)
		if y == 0 {
			continue
		}
		before := load(strength, i)
		after := before + subtractWords(y, before)
		if losing {
			after = before - nonZero(before)&nonZero(y)&ones
		}
		store(strength, i, after)
		changed := (nonZero(before) ^ nonZero(after)) &^ load(lanes, i) & highBits
		crossed[i/Width] |= highBitsOf(changed) << (i % Width)
		seen |= changed
	}
	return seen != 0
}

// Wanted holds a source for each of a block of cells.
type Wanted struct{ lanes, blocks [BlockCells]uint8 }

// Set gives a cell its source.
func (w *Wanted) Set(cell, source int) {
	w.lanes[cell], w.blocks[cell] = uint8(source%BlockCells), uint8(source/BlockCells)
}

// Source returns a cell's source.
func (w *Wanted) Source(cell int) int { return int(w.blocks[cell])*BlockCells + int(w.lanes[cell]) }

func wiredPortable(wanted *Wanted, lanes, blocks, strength []uint8, stride int) (cells uint16) {
	for cell := 0; cell < BlockCells; cell += wordBytes {
		lane, block := load(wanted.lanes[:], cell), load(wanted.blocks[:], cell)
		var wired, pastLoose uint64
		for i := cell; i < len(lanes); i += stride {
			firm := nonZero(load(strength, i))
			wired |= (firm | pastLoose) &^ nonZero((load(lanes, i)^lane)|(load(blocks, i)^block))
			pastLoose |= ^firm
		}
		cells |= uint16(highBitsOf(wired)) << cell
	}
	return cells
}
