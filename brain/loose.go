package brain

import (
	"math/bits"

	"savannah/brain/internal/column"
)

// countLoose counts one more of a cell's dendrites as loose, and countAttached one fewer.
func (c *class) countLoose(loose []uint8, cell int) {
	if loose[cell]++; loose[cell] == 1 {
		c.looseCells++
	}
}

func (c *class) countAttached(loose []uint8, cell int) {
	if loose[cell]--; loose[cell] == 0 {
		c.looseCells--
	}
}

// cellsOf says whose are the dendrites in one word of a Set: each bit's cell is first + bit&mask.
func (c *class) cellsOf(word int) (first, mask int) {
	return word * column.Width % c.stride, min(c.stride, column.Width) - 1
}

// countRevived counts some loose dendrites as attached again.
func (c *class) countRevived(revived column.Set) {
	loose := c.loose()
	for i, word := range revived {
		if word == 0 {
			continue
		}
		for first, mask := c.cellsOf(i); word != 0; word &= word - 1 {
			c.countAttached(loose, first+bits.TrailingZeros32(word)&mask)
		}
	}
}

// loosen empties the dendrites that have just lost their strength, and adds their cells to a set.
func (c *class) loosen(lost, cells column.Set) {
	loose, stw, ltw, susceptibility := c.loose(), c.stw(), c.ltw(), c.stw()
	if c.plastic {
		susceptibility = c.susceptibility()
	}
	for i, word := range lost {
		if word == 0 {
			continue
		}
		first, mask := c.cellsOf(i)
		if mask < column.Width-1 {
			cells[0] |= uint32(uint16(word | word>>(column.Width/2)))
		} else {
			cells[first/column.Width] |= word
		}
		for ; word != 0; word &= word - 1 {
			bit := bits.TrailingZeros32(word)
			at := i*column.Width + bit
			stw[at], ltw[at], susceptibility[at] = 0, 0, 0
			c.countLoose(loose, first+bit&mask)
		}
	}
}
