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
	// plastic is false if nothing can make a dendrite susceptible or part its weights.
	plastic bool
	rates   [rateCount]uint8

	// These two let idle passes be skipped; either may be true needlessly.
	susceptible bool // some susceptibility is above zero
	unsettled   bool // some STW differs from its LTW

	looseCells  int // how many cells have a loose dendrite
	lastRewired int // the cell that last had its turn to rewire

	susceptibilityRule, reinforcementRule, weakeningRule, gainRule, lossRule program

	count, startWeight, startStrength span
}

// span is a gene's least and greatest values.
type span struct{ low, high uint8 }

func (s span) draw(d *randomBits) uint8 { return uint8(d.between(int(s.low), int(s.high))) }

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

		count:       span{gene.MinCount, gene.MaxCount},
		startWeight: span{gene.MinLTW, gene.MaxLTW}, startStrength: span{gene.MinStrength, gene.MaxStrength},
	}
	c.plastic = gene.Cumulative || c.susceptibilityRule.length > 0
	if gene.Cumulative {
		c.weakeningRule, c.forgetPeriod = compile(gene.WeakeningRule, 0), gene.ForgetPeriod
	}
	return c
}

func (c *class) reads() operands {
	return c.susceptibilityRule.reads | c.reinforcementRule.reads | c.weakeningRule.reads | c.gainRule.reads | c.lossRule.reads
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
