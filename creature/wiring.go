package creature

import (
	"slices"

	"savannah/brain"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// wiring reads what a brain's cells stand for off the links between them.
type wiring struct {
	*Creature
	cells    *names.Brain
	concepts []brain.Concept
	cues     map[genome.Cell]*cue // those read so far
}

func newWiring(c *Creature) *wiring {
	return &wiring{c, names.Of(c.genome), c.brain.Concepts(), map[genome.Cell]*cue{}}
}

// boundTo finds the place to which one of some runs ties a cell.
func boundTo(runs []cellRun, cell genome.Cell) (place int, bound bool) {
	for _, r := range runs {
		if offset := cell.Index - r.cell; r.lobe == uint16(cell.Lobe) && offset < r.count {
			return int(r.first + offset), true
		}
	}
	return 0, false
}

// isBias reports whether a cell is always fully on.
func (w *wiring) isBias(cell genome.Cell) bool {
	sense, bound := boundTo(w.expressed.bound.senses, cell)
	return bound && sense == int(world.Always)
}

// willCell is a cell whose distance from rest favours a verb.
type willCell struct {
	genome.Cell
	verb   Verb
	weight int
}

// willCells lists those that genes have bound to verbs or, without any, the decision lobe's.
func (c *Creature) willCells() (cells []willCell) {
	for _, r := range c.expressed.bound.wills {
		for i := range r.count {
			cells = append(cells, willCell{genome.Cell{Lobe: uint8(r.lobe), Index: r.cell + i}, Verb(r.first + i), willWeight})
		}
	}
	if !c.hasWill() && c.hasFixedLobes() {
		for verb := range Clean {
			cells = append(cells, willCell{genome.Cell{Lobe: genome.DecisionLobe, Index: uint16(verb)}, verb, 1})
		}
	}
	return cells
}

// polarity is 1 for a cell that rises with its total, -1 for one that rises as that falls, and otherwise 0.
func (w *wiring) polarity(cell genome.Cell) float64 {
	switch rule := w.brain.Lobe(int(cell.Lobe)).Gene().StateRule; {
	case !genome.RunsRules(int(cell.Lobe)):
	case slices.Contains(rule[:], genome.OpExcite):
		return 1
	case slices.Contains(rule[:], genome.OpInhibit):
		return -1
	}
	return 0
}

// bias is the part of a cell's total that is always there.
func (w *wiring) bias(cell genome.Cell) (total float64) {
	for _, link := range w.brain.LinksOf(cell) {
		if link.Gating == genome.Ungated && w.isBias(link.Source) {
			total += 255 * link.Weight
		}
	}
	return total
}

// gain is how far one cell moves for each point that another moves it by, through the
// strongest of their links with its gate open. That of a cell on itself is 1.
func (w *wiring) gain(from, to genome.Cell) (gain float64) {
	if from == to {
		return 1
	}
	for _, link := range w.brain.LinksOf(to) {
		if link.Source == from && link.Weight*link.Weight > gain*gain {
			gain = link.Weight * w.polarity(to)
		}
	}
	return gain
}
