package names

import (
	"slices"
	"strings"
	"sync/atomic"

	"savannah/genome"
)

// boundNames is the names that bindings give to cells. Once made it never changes.
type boundNames struct {
	bound      map[string][]genome.Cell // by the names that bindings give, bare and after their lobe's
	cellNames  map[genome.Cell]string
	boundCells int

	// What it was made from.
	meanings  *genome.Meanings
	lobeCount int
	namedBy   [genome.MaxLobes]string
	bindings  []genome.Binding
}

// latestNames serves again for the next genome, which in a population is nearly always a relative.
var latestNames atomic.Pointer[boundNames]

func (b *Brain) nameBoundCells(bindings []genome.Binding) {
	if n := latestNames.Load(); n != nil && n.meanings == b.Meanings() && n.lobeCount == b.layout.Lobes() &&
		n.namedBy == b.lobeNames && slices.Equal(n.bindings, bindings) {
		b.boundNames = n
		return
	}
	b.boundNames = &boundNames{
		bound: map[string][]genome.Cell{}, cellNames: map[genome.Cell]string{},
		meanings: b.Meanings(), lobeCount: b.layout.Lobes(), namedBy: b.lobeNames, bindings: bindings,
	}
	for i := range bindings {
		b.bind(&bindings[i])
	}
	latestNames.Store(b.boundNames)
}

func (b *Brain) bind(binding *genome.Binding) {
	// Bindings may overlap without end, but names need not.
	if b.boundCells += int(binding.Count); b.boundCells > genome.MaxCells || CheckName(binding.Name) != nil {
		return
	}
	for k, name := range b.BoundCells(binding) {
		cell := genome.Cell{Lobe: binding.First.Lobe, Index: binding.First.Index + uint16(k)}
		b.nameCell(cell, name)
		if stem, ok := strings.CutSuffix(name, ringStart); ok {
			b.nameCell(cell, stem)
		}
		if k == 0 {
			b.nameCell(cell, binding.Name)
		}
	}
}

func (b *Brain) nameCell(cell genome.Cell, name string) {
	if b.cellNames[cell] == "" {
		b.cellNames[cell] = name
	}
	for _, key := range [...]string{name, b.Lobe(cell.Lobe) + "." + name} {
		// Two cells are enough to show that a name is ambiguous.
		if cells := b.bound[key]; len(cells) < 2 && !slices.Contains(cells, cell) {
			b.bound[key] = append(cells, cell)
		}
	}
}
