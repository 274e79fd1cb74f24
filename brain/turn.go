package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// lobeTurn holds what a lobe's rules can read during its part of a tick.
type lobeTurn struct {
	*workspace
	brain *Brain
	lobe  Lobe
	class *class // whose rules are running; nil for the state rule
	tract *tract // whose rules are running, if any are

	state           []uint8
	totals          [4][]uint8 // type0, type1, anded0, anded1
	excite, inhibit []uint8
	inputs          [2][]uint8
	gathered        [2]bool
	lostDendrites   bool
	taught          bool // a weight of the tract has changed
}

// runRules is the turn of a lobe that runs rules.
func (l Lobe) runRules(lobe uint8, w *workspace) {
	w.used = 0
	b := l.brain
	t := lobeTurn{workspace: w, brain: b, lobe: l, state: l.state()}
	t.excite, t.inhibit = l.sumLinks(lobe, w)
	for _, c := range l.classes {
		if c != nil {
			t.sumDendrites(c)
		}
	}
	t.state = t.run(&l.rule)
	for _, c := range l.classes {
		if c != nil && !b.frozen {
			t.learn(c)
		}
	}
	l.fire(orZeros(t.state), b.tick)
	if t.lostDendrites {
		for cell := range column.Set(w.silenced[:len(l.active())]).All() {
			l.silence(cell)
		}
		clear(w.silenced[:len(l.active())])
	}
	l.applyWinnerTakesAll()
	for _, c := range l.classes {
		if c != nil && c.looseCells > 0 && !b.frozen {
			b.migrate(c, w)
		}
	}
}

func (t *lobeTurn) sumDendrites(c *class) {
	if t.lobe.reads&(totalOperands<<c.kind) == 0 {
		return
	}
	if inputs := t.input(c); inputs != nil {
		sums, anded := t.take(t.lobe.width()), t.take(t.lobe.width())
		column.Total(sums, anded, inputs, c.stw(), c.lanes(), c.stride, t.lobe.gene.Gain)
		t.totals[c.kind], t.totals[2+c.kind] = sums, anded
	}
}

// input gathers a class's source outputs, the first time that they are needed.
func (t *lobeTurn) input(c *class) []uint8 {
	if !t.gathered[c.kind] {
		t.gathered[c.kind] = true
		if inputs := t.take(c.size); column.Gather(inputs, c.lanes(), c.blocks(), t.brain.Lobe(int(c.sourceLobe)).output()) {
			t.inputs[c.kind] = inputs
		}
	}
	return t.inputs[c.kind]
}

func (t *lobeTurn) operand(op genome.Op) []uint8 {
	if uniformOperands.has(op) {
		return constant(t.lobe.uniform(op))
	}
	if t.tract != nil {
		return t.tractOperand(op)
	}
	switch op {
	case genome.OpState:
		return t.perCell(t.state)
	case genome.OpOutput:
		if output := t.lobe.output(); column.Any(output) {
			return t.perCell(output)
		}
	case genome.OpType0, genome.OpType1, genome.OpAnded0, genome.OpAnded1:
		return t.perCell(t.totals[op-genome.OpType0])
	case genome.OpExcite:
		return t.perCell(t.excite)
	case genome.OpInhibit:
		return t.perCell(t.inhibit)
	case genome.OpInput:
		return t.input(t.class)
	case genome.OpSusceptibility:
		if t.class.susceptible {
			return t.class.susceptibility()
		}
	case genome.OpSTW:
		return t.class.stw()
	case genome.OpLTW:
		return t.class.ltw()
	case genome.OpStrength:
		return t.class.strength()
	}
	return nil
}

// perCell makes a column of cells repeat in step with the running class's
// slots, two of which share a column's width in a small lobe.
func (t *lobeTurn) perCell(values []uint8) []uint8 {
	const half = column.Width / 2
	if t.class == nil || t.class.stride != half || values == nil {
		return values
	}
	twice, once := t.take(column.Width), [half]uint8(values)
	*(*[half]uint8)(twice), *(*[half]uint8)(twice[half:]) = once, once
	return twice
}
