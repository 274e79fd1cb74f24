package brain

import (
	"math"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// lanes is what a tract's running rule is about: its teacher's cells, an episode or an
// assembly's concepts, with a lane of the rule's column for each. The others' operands read zero.
type lanes struct {
	teacher  []uint8
	episode  *Episode
	assembly *assembly
}

// first is a rule's value in the first lane, which is where an episode's lies.
func (t *lobeTurn) first(p *program) int {
	if p.idle&t.lobe.chemicalsPresent() != 0 {
		return 0
	}
	return int(orZeros(t.run(p))[0])
}

// tractTurn readies the workspace's one turn for tracts, of which there are several to a tick.
func (w *workspace) tractTurn(b *Brain, t *tract) *lobeTurn {
	turn := &w.turn
	turn.workspace, turn.brain, turn.lobe, turn.tract = w, b, b.Lobe(int(t.gene.Targets.Lobe)), t
	w.used, turn.taught = 0, false
	return turn
}

// shareLesson changes what an assembly expects by an amount in 65,536ths of a point.
// Each concept takes a part in proportion to its output and its share.
func (t *lobeTurn) shareLesson(a *assembly, amount int) {
	tr := t.tract
	t.assembly = *a
	t.lanes, t.taught = lanes{assembly: &t.assembly}, true
	shares, whole := orZeros(t.run(&tr.share)), int64(0)
	for i, level := range a.levels[:a.count] {
		whole += int64(shares[i]) * int64(level) * int64(level)
	}
	if whole == 0 {
		return
	}
	for i, cell := range a.cells[:a.count] {
		c := &tr.concepts[cell]
		change := int64(amount) * int64(shares[i]) * int64(a.levels[i]) / (whole << (8 - weightShift))
		c.weight = int16(min(max(int64(c.weight)+change, -math.MaxInt16), math.MaxInt16))
	}
}

// tractOperand is the column for an operand that is not the same in every lane.
func (t *lobeTurn) tractOperand(op genome.Op) []uint8 {
	about := &t.lanes
	switch {
	case op == genome.OpOutput && about.teacher != nil:
		return about.teacher
	case op == genome.OpInput && about.assembly != nil:
		return about.assembly.levels[:]
	case op == genome.OpSTW && about.assembly != nil:
		sizes := t.take(column.Width)
		for i, cell := range about.assembly.cells[:about.assembly.count] {
			sizes[i] = uint8(min(t.tract.concepts[cell].size()>>weightShift, 255))
		}
		return sizes
	case about.episode == nil:
	case op == genome.OpSusceptibility:
		return constant(about.episode.Susceptibility)
	case op == genome.OpExcite, op == genome.OpInhibit:
		a := t.tract.assemble(about.episode)
		expected := t.tract.expects(&a)
		if op == genome.OpInhibit {
			expected = -expected
		}
		return constant(uint8(min(max(expected, 0), 255)))
	}
	return nil
}
