package column

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/genome"
)

// maker builds columns from one random stream, so that two equal makers give
// each form of a kernel its own copy of the same arguments.
type maker struct {
	*rand.Rand
	cells, stride, size int
}

func newMaker(seed uint64) maker {
	m := maker{Rand: rand.New(rand.NewPCG(seed, 0))}
	m.cells = 1 + m.IntN(MaxCells>>m.IntN(10))
	m.stride = Stride(m.cells)
	m.size = Padded(m.stride * (1 + m.IntN(12)))
	return m
}

func (m maker) byte() uint8 {
	return [...]uint8{uint8(m.Uint32()), uint8(m.Uint32()), 1, 128, 255}[m.IntN(5)]
}

// column is anything from dense to empty.
func (m maker) column(n int) []uint8 {
	values, sparseness := make([]uint8, n), 1<<m.IntN(10)
	for i := range values {
		if m.IntN(sparseness) == 0 {
			values[i] = m.byte()
		}
	}
	return values
}

func (m maker) repeating() []uint8 { return m.column([]int{Width, Padded(m.cells), m.size}[m.IntN(3)]) }

func (m maker) keep() Keep {
	return []Keep{KeepAll, 0, Keep(genome.Rate(m.byte()).Keep()), Keep(m.IntN(1 << 16))}[m.IntN(4)]
}

func (m maker) sources(cells int) (lanes, blocks []uint8) {
	lanes, blocks = make([]uint8, m.size), make([]uint8, m.size)
	for i := range lanes {
		cell := m.IntN(cells)
		lanes[i], blocks[i] = uint8(cell%BlockCells), uint8(cell/BlockCells)
		if m.IntN(8) == 0 {
			lanes[i], blocks[i] = Absent, Absent
		}
	}
	return lanes, blocks
}

func (m maker) links(outputs int) []Link {
	links := make([]Link, 1+m.IntN(40))
	for i := range links {
		links[i] = Link{
			From: uint16(m.IntN(outputs - 7)), Gate: uint16(m.IntN(outputs)), Flip: []uint16{0, 255, Ungated}[m.IntN(3)],
			To:     uint16(m.IntN(Padded(m.cells) - 7)),
			Weight: int16(genome.Weight(m.byte()).Fixed()), Shape: genome.Shape(m.IntN(genome.ShapeCount)),
		}
		if links[i].Flip == Ungated {
			links[i].Gate = uint16(outputs - 1)
		}
		if m.IntN(3) == 0 {
			links[i].Shape = genome.ShapeOne
		}
		if i > 0 && m.IntN(2) == 0 {
			links[i].To = links[i-1].To
		}
	}
	Group(links)
	return links
}

func either[F any](vector bool, vectorForm, portableForm F) F {
	if vector {
		return vectorForm
	}
	return portableForm
}

// Each case returns all that its kernel may change.
var kernelCases = map[string]func(m maker, vector bool) []any{
	"Apply": func(m maker, vector bool) []any {
		dst := m.column(m.size)
		return []any{dst, either(vector, Apply, applyPortable)(Op(m.IntN(int(Gate)+1)), dst, m.repeating(), m.repeating())}
	},
	"Any": func(m maker, vector bool) []any { return []any{either(vector, Any, anyPortable)(m.repeating())} },
	"Relax": func(m maker, vector bool) []any {
		values := m.column(m.size)
		return []any{values, either(vector, Relax, relaxPortable)(values, m.repeating(), m.keep())}
	},
	"Nudge": func(m maker, vector bool) []any {
		values := m.column(m.size)
		either(vector, Nudge, nudgePortable)(values, m.repeating())
		return []any{values}
	},
	"Fire": func(m maker, vector bool) []any {
		n := Padded(m.cells)
		state, output, active := m.column(n), m.column(n), slices.Repeat(Set{7}, n/Width)
		f := Firing{Leak: m.keep(), Cells: uint16(m.cells), Threshold: m.byte() / 2, Rest: m.byte() / 2, Whole: m.IntN(2) == 0}
		either(vector, Fire, firePortable)(state, output, m.column(either(m.IntN(2) == 0, n, Width)), active, &f)
		return []any{state, output, active}
	},
	"Gather": func(m maker, vector bool) []any {
		inputs, source := m.column(m.size), m.column(Padded(1+m.IntN(MaxCells>>m.IntN(6))))
		lanes, blocks := m.sources(len(source))
		return []any{inputs, either(vector, Gather, gatherPortable)(inputs, lanes, blocks, source)}
	},
	"Total": func(m maker, vector bool) []any {
		sums, anded := m.column(Padded(m.cells)), m.column(Padded(m.cells))
		lanes, _ := m.sources(MaxCells)
		either(vector, Total, totalPortable)(sums, anded, m.column(m.size), m.column(m.size), lanes, m.stride, m.byte())
		return []any{sums, anded}
	},
	"Prime": func(m maker, vector bool) []any {
		values := m.column(m.size)
		return []any{values, either(vector, Prime, primePortable)(values, m.repeating(), uint8(m.IntN(4)), m.keep())}
	},
	"Restrengthen": func(m maker, vector bool) []any {
		strength, crossed := m.column(m.size), slices.Repeat(Set{7}, m.size/Width)
		lanes, _ := m.sources(MaxCells)
		return []any{strength, crossed, either(vector, Restrengthen, restrengthenPortable)(crossed, strength, m.repeating(), lanes, m.IntN(2) == 0)}
	},
	"Wired": func(m maker, vector bool) []any {
		var wanted Wanted
		for cell := range BlockCells {
			wanted.Set(cell, m.IntN(20))
		}
		lanes, blocks := m.sources(20)
		first := m.IntN(m.stride/BlockCells) * BlockCells
		return []any{either(vector, Wired, wiredPortable)(&wanted, lanes[first:], blocks[first:], m.column(m.size)[first:], m.stride)}
	},
	"SumLinks": func(m maker, vector bool) []any {
		excite, inhibit, totals, outputs := m.column(Padded(m.cells)), m.column(Padded(m.cells)), new(Totals), m.column(96)
		outputs[len(outputs)-1] = 0 // the gate of links that have none
		for i := range excite {
			totals[i] = m.Int32N(1<<m.IntN(24)) - m.Int32N(1<<m.IntN(24))
		}
		either(vector, SumLinks, sumLinksPortable)(excite, inhibit, totals, m.links(len(outputs)), outputs)
		return []any{excite, inhibit, totals}
	},
}

func TestVectorKernelsEqualTheirPortableTwins(t *testing.T) {
	if !Vector {
		t.Skip("the vector kernels are not in use")
	}
	for name, run := range kernelCases {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			first := rapid.Uint64().Draw(t, "seed")
			for n := range uint64(10) {
				if got, want := run(newMaker(first+n), true), run(newMaker(first+n), false); !reflect.DeepEqual(got, want) {
					t.Fatalf("\n  vector %v\nportable %v", got, want)
				}
			}
		}))
	}
}

func TestApplyOnEveryPairOfBytes(t *testing.T) {
	var a, got [256]uint8
	for i := range a {
		a[i] = uint8(i)
	}
	for op := Add; op <= Gate; op++ {
		for y := range 256 {
			Apply(op, got[:], a[:], Constant(uint8(y)))
			for x := range 256 {
				want := [...]int{Add: min(x+y, 255), Subtract: max(x-y, 0), Multiply: x * y / 256, Max: max(x, y), Gate: x * min(y, 1)}[op]
				if int(got[x]) != want {
					t.Fatalf("operation %d of %d and %d is %d, want %d", op, x, y, got[x], want)
				}
			}
		}
	}
}
