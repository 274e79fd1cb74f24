package brain

import (
	"errors"
	"fmt"
	"slices"
)

// State is all that a brain holds beyond its genes, in a form that owes nothing
// to the layout in memory. It has only exported fields, for any encoder.
type State struct {
	Tick     uint32       `msgpack:"Tick"`
	Random   []byte       `msgpack:"Random"`
	Frozen   bool         `msgpack:"Frozen"`
	Lobes    []LobeState  `msgpack:"Lobes"`
	Classes  []ClassState `msgpack:"Classes"` // those that have dendrites, lobe by lobe
	Tracts   []TractState `msgpack:"Tracts"`
	Lesioned uint32       `msgpack:"Lesioned"` // a bit for each lobe
}

// LobeState is a lobe's part of a State.
type LobeState struct {
	State  []uint8 `msgpack:"State"`
	Output []uint8 `msgpack:"Output"`
	Active []uint8 `msgpack:"Active"` // a bit for each cell, lowest first
	Loci   []uint8 `msgpack:"Loci"`   // threshold, leak, rest, chem0-3, active share, loose counts
	Barred uint64  `msgpack:"Barred"`
}

// State returns a copy of the brain's state.
func (b *Brain) State() State {
	random, _ := b.random.MarshalBinary() // a PCG's never fails
	s := State{
		Tick: b.tick, Random: random, Frozen: b.frozen, Lesioned: b.lesioned, Tracts: make([]TractState, len(b.tracts)),
		Lobes: make([]LobeState, len(b.lobes)), Classes: make([]ClassState, len(b.classes)),
	}
	for i := range b.lobes {
		s.Lobes[i] = b.Lobe(i).save()
	}
	for i := range b.classes {
		s.Classes[i] = b.classes[i].save()
	}
	for i := range b.tracts {
		s.Tracts[i] = b.tracts[i].save()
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
	b.tick, b.random, b.frozen, b.lesioned = s.Tick, random, s.Frozen, s.Lesioned
	for i := range b.tracts {
		b.tracts[i].restore(b, &s.Tracts[i])
	}
	for i := range b.lobes {
		b.Lobe(i).restore(&s.Lobes[i])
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
	return b.checkTracts(s.Tracts)
}

// loci lists the bytes of LobeState.Loci.
func (l *compactLobe) loci() [10]*uint8 {
	return [...]*uint8{
		&l.firing.Threshold, &l.leak, &l.firing.Rest,
		&l.chemicals[0], &l.chemicals[1], &l.chemicals[2], &l.chemicals[3],
		&l.reports[0], &l.reports[1], &l.reports[2],
	}
}

func (l Lobe) save() LobeState {
	s := LobeState{
		State: slices.Clone(l.State()), Output: slices.Clone(l.Output()), Barred: l.barred,
		Active: make([]uint8, (l.Cells()+7)/8), Loci: make([]uint8, len(l.loci())),
	}
	for cell := range l.active().All() {
		s.Active[cell/8] |= 1 << (cell % 8)
	}
	for i, locus := range l.loci() {
		s.Loci[i] = *locus
	}
	return s
}

func (l Lobe) restore(s *LobeState) {
	copy(l.state(), s.State)
	copy(l.output(), s.Output)
	l.barred = s.Barred
	clear(l.active())
	for cell := range l.Cells() {
		if s.Active[cell/8]>>(cell%8)&1 != 0 {
			l.active().Add(cell)
		}
	}
	for i, locus := range l.loci() {
		*locus = s.Loci[i]
	}
}
