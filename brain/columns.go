package brain

import "savannah/brain/internal/column"

// The columns of dendrites. A class that is not plastic lacks the last two.
const (
	laneColumn = iota
	blockColumn
	stwColumn
	strengthColumn
	susceptibilityColumn
	ltwColumn
	dendriteColumns
)

func (c *class) columns() int {
	if c.plastic {
		return dendriteColumns
	}
	return susceptibilityColumn
}

func (c *class) bytes() int { return c.columns()*c.size + 2*column.Padded(c.cells) }

func (c *class) column(i int) []uint8 { return c.memory[i*c.size:][:c.size] }
func (c *class) lanes() []uint8       { return c.column(laneColumn) }
func (c *class) blocks() []uint8      { return c.column(blockColumn) }
func (c *class) stw() []uint8         { return c.column(stwColumn) }
func (c *class) strength() []uint8    { return c.column(strengthColumn) }

// susceptibility is for plastic classes only.
func (c *class) susceptibility() []uint8 { return c.column(susceptibilityColumn) }

func (c *class) ltw() []uint8 {
	if c.plastic {
		return c.column(ltwColumn)
	}
	return c.stw()
}

// counts holds each cell's number of dendrites, and loose how many have no strength.
func (c *class) counts() []uint8 { return c.memory[len(c.memory)-2*c.cells:][:c.cells] }
func (c *class) loose() []uint8  { return c.memory[len(c.memory)-c.cells:] }

// values is what one dendrite holds besides its source.
type values struct{ susceptibility, stw, ltw, strength uint8 }

func (c *class) values(at int) values {
	memory, size := c.memory[at:], c.size
	v := values{stw: memory[stwColumn*size], ltw: memory[stwColumn*size], strength: memory[strengthColumn*size]}
	if c.plastic {
		v.susceptibility, v.ltw = memory[susceptibilityColumn*size], memory[ltwColumn*size]
	}
	return v
}

// setValues changes a dendrite that is not counted as loose.
func (c *class) setValues(cell, at int, v values) {
	memory, size := c.memory[at:], c.size
	memory[stwColumn*size], memory[strengthColumn*size] = v.stw, v.strength
	if c.plastic {
		memory[susceptibilityColumn*size], memory[ltwColumn*size] = v.susceptibility, v.ltw
	}
	if v.strength == 0 {
		c.countLoose(c.loose(), cell)
	}
}

// end is the first place past a cell's dendrites, which lie a stride apart
// from the place with the cell's own number.
func (c *class) end(cell int) int { return cell + int(c.counts()[cell])*c.stride }

func (c *class) source(at int) int {
	return int(c.memory[c.size+at])*column.BlockCells + int(c.memory[at])
}

func (c *class) setSource(at, cell int) {
	c.memory[c.size+at], c.memory[at] = uint8(cell/column.BlockCells), uint8(cell%column.BlockCells)
}
