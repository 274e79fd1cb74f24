package program

import (
	_ "embed" // the built-in program
	"slices"

	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// Program is an expression tree that chooses an action, for genetic
// programming after Koza and Reynolds. It is never changed once made.
type Program struct {
	nodes []symbol // in prefix order
	ends  []int    // where each node's subtree stops
}

// A symbol is a place in primitives.
type symbol uint8

func newProgram(nodes []symbol) *Program {
	p := &Program{nodes, make([]int, len(nodes))}
	for i := range slices.Backward(nodes) {
		p.ends[i] = i + 1
		for range primitives[nodes[i]].takes {
			p.ends[i] = p.ends[p.ends[i]]
		}
	}
	return p
}

// Size is the number of nodes.
func (p *Program) Size() int { return len(p.nodes) }

// Evolved is the text of the built-in program.
//
//go:embed evolved.program
var Evolved string

// NewMind makes a mind that follows the program for one life.
func (p *Program) NewMind(seed uint64) world.Mind {
	return &interpreter{Walker: basic.NewWalker(seed), Program: p}
}

// interpreter is a program as a mind.
type interpreter struct {
	basic.Walker
	*Program
	acted *primitive
}

// Act rests if nothing that the program asks for can be done.
func (in *interpreter) Act(senses *world.Senses) world.Action {
	in.acted = nil
	if action, possible := in.act(basic.Read(senses), 0); possible {
		return action
	}
	return world.Rest
}

func (in *interpreter) act(s basic.Stimuli, node int) (world.Action, bool) {
	switch first := node + 1; in.nodes[node] {
	case either:
		if action, possible := in.act(s, first); possible {
			return action, true
		}
		return in.act(s, in.ends[first])
	case ifAtMost:
		then := in.ends[in.ends[first]]
		if in.number(s, first) <= in.number(s, in.ends[first]) {
			return in.act(s, then)
		}
		return in.act(s, in.ends[then])
	}
	terminal := &primitives[in.nodes[node]]
	action, possible := terminal.act(in.Walker, s)
	if possible {
		in.acted = terminal
	}
	return action, possible
}

func (in *interpreter) number(s basic.Stimuli, node int) float32 {
	if read := primitives[in.nodes[node]].read; read != nil {
		return read(s)
	}
	a, b := in.number(s, node+1), in.number(s, in.ends[node+1])
	switch in.nodes[node] {
	case plus:
		return a + b
	case minus:
		return a - b
	}
	return basic.Mul(a, b)
}

// Activations lists the actions that the program holds.
func (in *interpreter) Activations(into []mechanism.Activation) []mechanism.Activation {
	for _, each := range terminals[actionType] {
		if terminal := &primitives[each]; slices.Contains(in.nodes, each) {
			into = append(into, mechanism.Activation{Name: terminal.name, Level: basic.When(terminal == in.acted), Chosen: terminal == in.acted})
		}
	}
	return append(into, mechanism.Activation{Name: "rest", Level: basic.When(in.acted == nil), Chosen: in.acted == nil})
}
