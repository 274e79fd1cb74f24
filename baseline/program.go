package baseline

import (
	_ "embed" // the built-in program
	"slices"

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

//go:embed evolved.program
var evolvedProgram string

func programs(code string) (Maker, error) {
	if code == "" {
		code = evolvedProgram
	}
	p, err := ParseProgram(code)
	return func(seed uint64) world.Mind { return &interpreter{walker: newWalker(seed), Program: p} }, err
}

// interpreter is a program as a mind.
type interpreter struct {
	walker
	*Program
	acted *primitive
}

// Act rests if nothing that the program asks for can be done.
func (in *interpreter) Act(senses *world.Senses) world.Action {
	in.acted = nil
	if action, possible := in.act(stimuli{senses}, 0); possible {
		return action
	}
	return world.Rest
}

func (in *interpreter) act(s stimuli, node int) (world.Action, bool) {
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
	deed := &primitives[in.nodes[node]]
	action, possible := deed.act(in.walker, s)
	if possible {
		in.acted = deed
	}
	return action, possible
}

func (in *interpreter) number(s stimuli, node int) float32 {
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
	return mul(a, b)
}

// Activations lists the deeds that the program holds.
func (in *interpreter) Activations(into []Activation) []Activation {
	for _, each := range terminals[deedType] {
		if deed := &primitives[each]; slices.Contains(in.nodes, each) {
			into = append(into, Activation{deed.name, when(deed == in.acted), deed == in.acted})
		}
	}
	return append(into, Activation{"rest", when(in.acted == nil), in.acted == nil})
}
