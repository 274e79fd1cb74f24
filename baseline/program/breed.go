package program

import (
	"math/rand/v2"
	"slices"
)

// maxBredNodes keeps breeding from bloating a program.
const maxBredNodes = 120

// Random draws a program by Koza's ramped half-and-half: two to four
// levels deep, and either full or grown unevenly.
func Random(rng *rand.Rand) *Program {
	for {
		if nodes := grow(nil, actionType, 2+rng.IntN(3), rng.IntN(2) == 0, rng); len(nodes) > 1 && len(nodes) <= maxBredNodes {
			return newProgram(nodes)
		}
	}
}

// grow appends a random subtree. Sums are seldom grown, or they would outweigh the actions.
func grow(nodes []symbol, gives valueType, depth int, full bool, rng *rand.Rand) []symbol {
	choices := terminals[gives]
	if chance := rng.IntN(4); depth > 0 && (chance == 0 || gives == actionType && (full || chance < 3)) {
		choices = functions[gives]
	}
	chosen := choices[rng.IntN(len(choices))]
	nodes = append(nodes, chosen)
	for _, argument := range primitives[chosen].takes {
		nodes = grow(nodes, argument, depth-1, full, rng)
	}
	return nodes
}

// Cross returns the program with one subtree replaced by one of another's that gives the same type.
func (p *Program) Cross(other *Program, rng *rand.Rand) *Program {
	at, from := rng.IntN(p.Size()), rng.IntN(other.Size())
	for range other.Size() {
		if other.gives(from) == p.gives(at) {
			return p.graft(at, other.nodes[from:other.ends[from]])
		}
		from = (from + 1) % other.Size()
	}
	return p
}

// Mutate returns the program with one subtree replaced by a random one, which
// half the time keeps the old as its last argument.
func (p *Program) Mutate(rng *rand.Rand) *Program {
	at := rng.IntN(p.Size())
	fresh := grow(nil, p.gives(at), rng.IntN(3), false, rng)
	if len(fresh) > 1 && rng.IntN(2) == 0 {
		fresh = append(fresh[:len(fresh)-1], p.nodes[at:p.ends[at]]...)
	}
	return p.graft(at, fresh)
}

func (p *Program) gives(node int) valueType { return primitives[p.nodes[node]].gives }

func (p *Program) graft(at int, subtree []symbol) *Program {
	if nodes := slices.Concat(p.nodes[:at], subtree, p.nodes[p.ends[at]:]); len(nodes) <= maxBredNodes {
		return newProgram(nodes)
	}
	return p
}
