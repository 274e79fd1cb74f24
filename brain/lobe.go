package brain

import (
	"math/bits"

	"savannah/brain/internal/column"
	"savannah/genome"
	"savannah/internal/intern"
)

// Lobe is a sheet of like cells in a brain.
type Lobe struct {
	*compactLobe
	brain *Brain
}

// compactLobe is what a brain keeps for a lobe. Every tick reads it, so it says where the
// lobe's columns lie rather than holding slices of them.
type compactLobe struct {
	*lobePlan
	links   []column.Link // shared with relatives
	classes [2]*class     // nil for a class without dendrites
	barred  uint64

	firing    column.Firing
	chemicals [4]uint8
	reads     operands // by any of its rules
	first     uint16   // where its cells start among the brain's states and outputs
	weighted  uint16   // how many of the links have weight; they come first
	leak      uint8
	reports   [3]uint8 // the active share, then each class's loose count

	turn                        turnKind
	winnerTakesAll, fedByTracts bool
	// reportsRead is set once an emitter reads one of the reports.
	reportsRead bool
}

// turnKind is what a lobe does when its turn comes.
type turnKind uint8

const (
	onlyFires turnKind = iota // the body writes its states
	runsPlainRule
	runsRules
	runsTracts
)

// lobePlan is what a lobe's gene settles. Most of a population has the same.
type lobePlan struct {
	rule program
	gene genome.Lobe
}

var lobePlans intern.Table[genome.Lobe, lobePlan]

func newLobe(gene *genome.Lobe, place int) compactLobe {
	l := compactLobe{
		firing: column.Firing{Cells: uint16(gene.Cells()), Threshold: gene.Threshold, Rest: gene.Rest, Whole: gene.WholeOutput},
		leak:   gene.Leak, winnerTakesAll: gene.WinnerTakesAll,
	}
	l.lobePlan = lobePlans.Get(*gene, func() *lobePlan { return &lobePlan{compile(gene.StateRule, dendriteOperands), *gene} })
	l.reads = l.rule.reads
	switch {
	case !genome.RunsRules(place):
	case l.rule.plain && gene.Classes[0].MaxCount == 0 && gene.Classes[1].MaxCount == 0:
		l.turn = runsPlainRule
	default:
		l.turn = runsRules
	}
	return l
}

// width is the length of the lobe's columns.
func (l *compactLobe) width() int { return column.Padded(l.Cells()) }

func (l Lobe) state() []uint8  { return l.brain.states[l.first:][:l.width()] }
func (l Lobe) output() []uint8 { return l.brain.outputs[l.first:][:l.width()] }
func (l Lobe) active() column.Set {
	return l.brain.active[l.first/column.Width:][:uint(l.width())/column.Width]
}

// Gene returns the gene that the lobe grew from.
func (l *compactLobe) Gene() genome.Lobe { return l.gene }

// Cells is the number of neurons.
func (l *compactLobe) Cells() int { return int(l.firing.Cells) }

// Rest is the state that the cells leak toward.
func (l *compactLobe) Rest() uint8 { return l.firing.Rest }

// State returns the cells' states. The body may write them between ticks, and
// keep the slice for the life of the brain.
func (l Lobe) State() []uint8 { return l.state()[:l.Cells():l.Cells()] }

// Output returns the cells' outputs, on the same terms as State.
func (l Lobe) Output() []uint8 { return l.output()[:l.Cells():l.Cells()] }

// Clear zeroes every state and output.
func (l Lobe) Clear() {
	clear(l.state())
	clear(l.output())
}

// Bar keeps cells from winning winner-takes-all until it is called again. Bit
// n of the mask stands for cell n.
func (l *compactLobe) Bar(mask uint64) { l.barred = mask }

// fire turns the next states into outputs, and lets the states leak.
func (l Lobe) fire(next []uint8, tick uint32) {
	l.firing.Leak = keepAt(l.leak, tick)
	column.Fire(l.state(), l.output(), next, l.active(), &l.firing)
}

// silence is what losing a dendrite does to a cell.
func (l Lobe) silence(cell int) {
	l.state()[cell], l.output()[cell] = 0, 0
	l.active().Remove(cell)
}

// applyWinnerTakesAll leaves only the largest output, the first on ties, if the winner takes all.
func (l Lobe) applyWinnerTakesAll() {
	if l.winnerTakesAll {
		l.keepWinner()
	}
}

func (l Lobe) keepWinner() {
	output := l.output()
	best, barred := 0, l.barred // best is an output, above its cell's distance from the end
	for i, active := range l.active() {
		for rivals := active &^ uint32(barred); rivals != 0; rivals &= rivals - 1 {
			cell := i*column.Width + bits.TrailingZeros32(rivals)
			best = max(best, int(output[cell])<<16|(0xffff-cell))
		}
		barred >>= column.Width
	}
	clear(output)
	if best != 0 {
		output[0xffff-best&0xffff] = uint8(best >> 16)
	}
}
