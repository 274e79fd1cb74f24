package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// plainOperands are those that a lobe without learning dendrites has to hand.
const plainOperands = uniformOperands | linkOperands | 1<<genome.OpState

// isPlain reports whether a rule is one plain operand, and then arithmetic with others.
func (p *program) isPlain() bool {
	for i, s := range p.steps[:p.length] {
		if (s.action == load) != (i == 0) || s.action > load {
			return false
		}
	}
	return p.length > 0 && p.reads&^plainOperands == 0
}

// runPlainRule is runRules for the commonest kind of lobe, whose rule is plain and
// which has no learning dendrites. It is spared the setting up of a turn.
func (l Lobe) runPlainRule(lobe uint8, w *workspace) {
	w.used = 0
	excite, inhibit := l.sumLinks(lobe, w)
	var next []uint8
	for _, s := range l.rule.steps[:l.rule.length] {
		var operand []uint8
		switch s.operand {
		case genome.OpExcite:
			operand = excite
		case genome.OpInhibit:
			operand = inhibit
		case genome.OpState:
			operand = l.state()
		default:
			operand = constant(l.uniform(s.operand))
		}
		if s.action == load {
			next = operand
		} else {
			next = w.combine(column.Op(s.action), next, operand)
		}
	}
	l.fire(orZeros(next), l.brain.tick)
	l.applyWinnerTakesAll()
}

// uniform is the value of an operand that is the same across the lobe.
func (l *compactLobe) uniform(op genome.Op) uint8 {
	switch op {
	case genome.OpOne:
		return 1
	case genome.Op64:
		return 64
	case genome.Op255:
		return 255
	case genome.OpChem0, genome.OpChem1, genome.OpChem2, genome.OpChem3:
		return l.chemicals[op-genome.OpChem0]
	case genome.OpThreshold:
		return l.firing.Threshold
	}
	return 0
}
