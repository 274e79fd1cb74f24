package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// class is one lobe's dendrites of one kind. They lie slot by slot: every
// cell's first dendrite, then every cell's second, with gaps for cells that
// have fewer. Rules may leave any value in a gap, where it has no effect.
type class struct {
	memory       []uint8
	size, stride int // the length of a column of dendrites, and of one slot in it
	cells        int

	lobe, kind, sourceLobe uint8
	migration              uint8
	forgetPeriod           uint8
	cumulative             bool
	rates                  [rateCount]uint8

	// These two let idle passes be skipped; either may be true needlessly.
	susceptible bool // some susceptibility is above zero
	unsettled   bool // some STW differs from its LTW

	looseCells int // how many cells have a loose dendrite
	migrant    int // the cell that last had its turn to rewire

	susceptibilityRule, reinforcementRule, weakeningRule, gainRule, lossRule program

	gene *genome.DendriteClass
}

// The rates that receptors can set, in the order of their loci.
const (
	susceptibilityRelax = iota
	stwRelax
	ltwPeriod
	gainPeriod
	lossPeriod
	rateCount
)

func newClass(genes []genome.Lobe, lobe, kind int) class {
	gene, cells := &genes[lobe].Classes[kind], genes[lobe].Cells()
	stride := column.Stride(cells)
	c := class{
		size: column.Padded(stride * int(gene.MaxCount)), stride: stride, cells: cells,
		lobe: uint8(lobe), kind: uint8(kind), sourceLobe: uint8(int(gene.SourceLobe) % len(genes)),
		migration: gene.Migration, cumulative: gene.Cumulative,
		rates: [...]uint8{gene.SusceptibilityRelax, gene.STWRelax, gene.LTWPeriod, gene.GainPeriod, gene.LossPeriod},

		susceptibilityRule: compile(gene.SusceptibilityRule, 0),
		reinforcementRule:  compile(gene.ReinforcementRule, 0),
		gainRule:           compile(gene.GainRule, 0),
		lossRule:           compile(gene.LossRule, 0),
		gene:               gene,
	}
	if gene.Cumulative {
		c.weakeningRule, c.forgetPeriod = compile(gene.WeakeningRule, 0), gene.ForgetPeriod
	}
	return c
}

func (c *class) reads() operands {
	return c.susceptibilityRule.reads | c.reinforcementRule.reads | c.weakeningRule.reads | c.gainRule.reads | c.lossRule.reads
}

// The columns of dendrites come in the order of how often a tick needs them.
const dendriteColumns = 6

func (c *class) bytes() int { return dendriteColumns*c.size + 2*column.Padded(c.cells) }

func (c *class) column(i int) []uint8    { return c.memory[i*c.size:][:c.size] }
func (c *class) lanes() []uint8          { return c.column(0) }
func (c *class) blocks() []uint8         { return c.column(1) }
func (c *class) stw() []uint8            { return c.column(2) }
func (c *class) susceptibility() []uint8 { return c.column(3) }
func (c *class) ltw() []uint8            { return c.column(4) }
func (c *class) strength() []uint8       { return c.column(5) }

// busyColumns returns the columns that nearly every tick reads.
func (c *class) busyColumns() []uint8 {
	if c.susceptible {
		return c.memory[:4*c.size]
	}
	return c.memory[:3*c.size]
}

// counts holds each cell's number of dendrites, and loose how many have no strength.
func (c *class) counts() []uint8 { return c.memory[dendriteColumns*c.size:][:c.cells] }
func (c *class) loose() []uint8  { return c.memory[len(c.memory)-c.cells:] }

// end is the first place past a cell's dendrites, which lie a stride apart
// from the place with the cell's own number.
func (c *class) end(cell int) int { return cell + int(c.counts()[cell])*c.stride }

func (c *class) source(at int) int {
	return int(c.memory[c.size+at])*column.BlockCells + int(c.memory[at])
}

func (c *class) setSource(at, cell int) {
	c.memory[c.size+at], c.memory[at] = uint8(cell/column.BlockCells), uint8(cell%column.BlockCells)
}

func (c *class) dendrites() (n int) {
	for _, count := range c.counts() {
		n += int(count)
	}
	return n
}

// empty removes every dendrite.
func (c *class) empty() {
	clear(c.memory)
	c.looseCells = 0
	sources := c.memory[:2*c.size]
	column.Apply(column.Max, sources, sources, column.Constant(column.Absent))
}

// loosen counts one more of a cell's dendrites as loose, and fasten one fewer.
func (c *class) loosen(cell int) {
	loose := c.loose()
	if loose[cell]++; loose[cell] == 1 {
		c.looseCells++
	}
}

func (c *class) fasten(cell int) {
	loose := c.loose()
	if loose[cell]--; loose[cell] == 0 {
		c.looseCells--
	}
}
