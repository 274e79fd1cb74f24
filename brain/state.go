package brain

import (
	"errors"
	"fmt"
	"slices"
)

// State is all that a brain holds beyond its genes, in a form that owes nothing
// to the layout in memory. It has only exported fields, for any encoder.
type State struct {
	Tick    uint32
	Random  []byte
	Frozen  bool
	Lobes   []LobeState
	Classes []ClassState // those that have dendrites, lobe by lobe
}

// LobeState is a lobe's part of a State.
type LobeState struct {
	State, Output []uint8
	Active        []uint8 // a bit for each cell, lowest first
	Loci          []uint8 // threshold, leak, rest, chem0-3, active share, loose counts
	Barred        uint64
}

// ClassState is a dendrite class's part of a State.
type ClassState struct {
	Rates   []uint8 // the two relaxes and three periods
	Migrant int     // the cell that last had its turn to rewire
	Counts  []uint8 // of each cell's dendrites
	// The rest have a byte for each dendrite, cell by cell.
	SourceLow, SourceHigh              []uint8
	Susceptibility, STW, LTW, Strength []uint8
}

// State returns a copy of the brain's state.
func (b *Brain) State() State {
	random, _ := b.random.MarshalBinary() // a PCG's never fails
	s := State{
		Tick: b.tick, Random: random, Frozen: b.frozen,
		Lobes: make([]LobeState, len(b.lobes)), Classes: make([]ClassState, len(b.classes)),
	}
	for i := range b.lobes {
		s.Lobes[i] = b.lobes[i].save()
	}
	for i := range b.classes {
		s.Classes[i] = b.classes[i].save()
	}
	return s
}

// Restore puts a state into a brain grown from the same lobe genes, with any
// seed. Links are genes, not state: Wire them as before. Loci and cell slices
// stay good. On an error the brain is unchanged.
func (b *Brain) Restore(s State) error {
	random := b.random
	if err := errors.Join(random.UnmarshalBinary(s.Random), b.check(&s)); err != nil {
		return fmt.Errorf("the saved brain does not fit its genes: %w", err)
	}
	b.tick, b.random, b.frozen = s.Tick, random, s.Frozen
	for i := range b.lobes {
		b.lobes[i].restore(&s.Lobes[i])
	}
	for i := range b.classes {
		b.classes[i].restore(&s.Classes[i])
	}
	return nil
}

func (b *Brain) check(s *State) error {
	if len(s.Lobes) != len(b.lobes) || len(s.Classes) != len(b.classes) {
		return fmt.Errorf("it has %d lobes and %d dendrite classes, not %d and %d",
			len(s.Lobes), len(s.Classes), len(b.lobes), len(b.classes))
	}
	for i, saved := range s.Lobes {
		l := &b.lobes[i]
		if len(saved.State) != l.Cells() || len(saved.Output) != l.Cells() ||
			len(saved.Active) != (l.Cells()+7)/8 || len(saved.Loci) != len(l.loci()) {
			return fmt.Errorf("lobe %d is not one of %d cells", i, l.Cells())
		}
	}
	for i := range s.Classes {
		c := &b.classes[i]
		if err := c.check(&s.Classes[i], b.lobes[c.sourceLobe].Cells()); err != nil {
			return fmt.Errorf("class %d of lobe %d %w", c.kind, c.lobe, err)
		}
	}
	return nil
}

// loci lists the bytes of LobeState.Loci.
func (l *Lobe) loci() [10]*uint8 {
	return [...]*uint8{
		&l.firing.Threshold, &l.leak, &l.firing.Rest,
		&l.chemicals[0], &l.chemicals[1], &l.chemicals[2], &l.chemicals[3],
		&l.reports[0], &l.reports[1], &l.reports[2],
	}
}

func (l *Lobe) save() LobeState {
	s := LobeState{
		State: slices.Clone(l.State()), Output: slices.Clone(l.Output()), Barred: l.barred,
		Active: make([]uint8, (l.Cells()+7)/8), Loci: make([]uint8, len(l.loci())),
	}
	for cell := range l.active.All() {
		s.Active[cell/8] |= 1 << (cell % 8)
	}
	for i, locus := range l.loci() {
		s.Loci[i] = *locus
	}
	return s
}

func (l *Lobe) restore(s *LobeState) {
	copy(l.state, s.State)
	copy(l.output, s.Output)
	l.barred = s.Barred
	clear(l.active)
	for cell := range l.Cells() {
		if s.Active[cell/8]>>(cell%8)&1 != 0 {
			l.active.Add(cell)
		}
	}
	for i, locus := range l.loci() {
		*locus = s.Loci[i]
	}
}

// columns lists the fields that have a byte for each dendrite.
func (s *ClassState) columns() [dendriteColumns]*[]uint8 {
	return [...]*[]uint8{&s.SourceLow, &s.SourceHigh, &s.Susceptibility, &s.STW, &s.LTW, &s.Strength}
}

func (s *ClassState) source(i int) int { return int(s.SourceHigh[i])<<8 | int(s.SourceLow[i]) }

func (c *class) save() ClassState {
	s := ClassState{Rates: slices.Clone(c.rates[:]), Migrant: c.migrant, Counts: slices.Clone(c.counts())}
	dendrites := c.dendrites()
	for _, values := range s.columns() {
		*values = make([]uint8, dendrites)
	}
	susceptibility, stw, ltw, strength := c.susceptibility(), c.stw(), c.ltw(), c.strength()
	i := 0
	for cell := range c.cells {
		for at, end := cell, c.end(cell); at < end; at, i = at+c.stride, i+1 {
			source := c.source(at)
			s.SourceLow[i], s.SourceHigh[i] = uint8(source), uint8(source>>8)
			s.Susceptibility[i], s.STW[i], s.LTW[i], s.Strength[i] = susceptibility[at], stw[at], ltw[at], strength[at]
		}
	}
	return s
}

func (c *class) check(s *ClassState, sourceCells int) error {
	if len(s.Rates) != rateCount || len(s.Counts) != c.cells || s.Migrant < 0 || s.Migrant >= c.cells {
		return fmt.Errorf("is not one for %d cells", c.cells)
	}
	dendrites := 0
	for _, count := range s.Counts {
		if count < c.gene.MinCount || count > c.gene.MaxCount {
			return fmt.Errorf("has a cell with %d dendrites, not %d to %d", count, c.gene.MinCount, c.gene.MaxCount)
		}
		dendrites += int(count)
	}
	for _, values := range s.columns() {
		if len(*values) != dendrites {
			return fmt.Errorf("has %d values for %d dendrites", len(*values), dendrites)
		}
	}
	for i := range dendrites {
		if s.source(i) >= sourceCells {
			return fmt.Errorf("reads cell %d of a lobe of %d", s.source(i), sourceCells)
		}
	}
	return nil
}

func (c *class) restore(s *ClassState) {
	c.empty()
	c.rates, c.migrant = [rateCount]uint8(s.Rates), s.Migrant
	c.susceptible, c.unsettled = true, true
	copy(c.counts(), s.Counts)
	susceptibility, stw := c.susceptibility(), c.stw()
	i := 0
	for cell := range c.cells {
		for at, end := cell, c.end(cell); at < end; at, i = at+c.stride, i+1 {
			c.setSource(at, s.source(i))
			c.setValues(cell, at, s.LTW[i], s.Strength[i])
			susceptibility[at], stw[at] = s.Susceptibility[i], s.STW[i]
		}
	}
}
