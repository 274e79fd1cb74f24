package brain

import (
	"slices"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// operands is a set of rule operands.
type operands uint32

const (
	// uniformOperands have one value across a lobe.
	uniformOperands operands = 1<<genome.OpZero | 1<<genome.OpOne | 1<<genome.Op64 | 1<<genome.Op255 |
		1<<genome.OpChem0 | 1<<genome.OpChem1 | 1<<genome.OpChem2 | 1<<genome.OpChem3 | 1<<genome.OpThreshold
	// linkOperands are the totals of a cell's links.
	linkOperands operands = 1<<genome.OpExcite | 1<<genome.OpInhibit
	// totalOperands are the totals of class 0; shifted left once, those of class 1.
	totalOperands operands = 1<<genome.OpType0 | 1<<genome.OpAnded0
	// cellOperands have a value for each cell.
	cellOperands = 1<<genome.OpState | 1<<genome.OpOutput | totalOperands | totalOperands<<1 | linkOperands
	// dendriteOperands have a value for each dendrite, and read zero in a state rule.
	dendriteOperands operands = 1<<genome.OpInput | 1<<genome.OpSusceptibility |
		1<<genome.OpSTW | 1<<genome.OpLTW | 1<<genome.OpStrength
)

func (s operands) has(op genome.Op) bool { return s>>op&1 != 0 }

// action is what a step does with the running result: a column.Op that
// combines it with the operand, or one of these.
type action uint8

const (
	load  action = 0x80 + iota // replace it with the operand
	check                      // end the rule if it, being uniform, is zero
	gate                       // end the rule wherever it is zero
)

type step struct {
	action  action
	operand genome.Op
}

// program is a compiled rule: column operations with no dead steps. An empty
// one gives zero.
type program struct {
	length uint8
	steps  [len(genome.Rule{})]step
	reads  operands
	plain  bool
	idle   chemicalSets // with which it gives zero, whatever else it reads
}

// compile translates a rule in which the hidden operands read zero.
func compile(rule genome.Rule, hidden operands) program {
	operand := func(op genome.Op) genome.Op {
		if ((uniformOperands | cellOperands | dendriteOperands) &^ hidden).has(op) {
			return op
		}
		return genome.OpZero
	}
	ops := rule[:]
	if end := slices.Index(ops, genome.OpEnd); end >= 0 {
		ops = ops[:end]
	}

	var p program
	steps := p.steps[:0]
	needed, uniform := 0, true // steps that lead to a gate are needed whatever follows
	for i := 0; i < len(ops); i++ {
		var s step
		switch op := ops[i]; op {
		case genome.OpSpare0, genome.OpSpare1:
			continue
		case genome.OpTrue:
			s, needed = step{gate, genome.OpZero}, len(steps)+1
			if uniform {
				s.action = check
			}
		case genome.OpIncrement:
			s = step{action(column.Add), genome.OpOne}
		case genome.OpDecrement:
			s = step{action(column.Subtract), genome.OpOne}
		case genome.OpPlus, genome.OpMinus, genome.OpTimes:
			s = step{action(column.Add) + action(op-genome.OpPlus), genome.OpZero}
			if i++; i < len(ops) {
				s.operand = operand(ops[i])
			}
		default:
			s, steps, uniform = step{load, operand(op)}, steps[:needed], true
		}
		steps = append(steps, s)
		uniform = uniform && uniformOperands.has(s.operand)
	}
	p.length = uint8(len(steps))
	for _, s := range steps {
		p.reads |= 1 << s.operand
	}
	p.plain, p.idle = p.isPlain(), p.findIdle()
	return p
}

// run works out a rule for every cell or dendrite at once. Here and in a turn,
// nil stands for a column of zeros, which is how idle work vanishes. The
// result repeats, and may be one of the brain's own columns.
func (t *lobeTurn) run(p *program) []uint8 {
	var result []uint8
	// Gates wait until the end, as a later zero would make them pointless.
	var gates [len(p.steps) / 2][]uint8
	pending := 0
	for _, s := range p.steps[:p.length] {
		switch s.action {
		case load:
			result = t.operand(s.operand)
		case check, gate:
			if result == nil {
				return nil
			}
			if s.action == gate && (pending == 0 || &gates[pending-1][0] != &result[0]) {
				gates[pending] = result
				pending++
			}
		default:
			result = t.combine(column.Op(s.action), result, t.operand(s.operand))
		}
	}
	for _, gate := range gates[:pending] {
		result = t.combine(column.Gate, result, gate)
	}
	return result
}
