package population

import (
	"errors"
	"fmt"
	"slices"

	"savannah/baseline"
	"savannah/creature"
	"savannah/world"
)

type wildState struct {
	World       *world.State
	Ledger      ledger
	Living      []memberState
	Embryos     []*embryo
	Variants    []*variant
	LastVariant variantID
	Dead        Lives
}

type memberState struct {
	Specimen               Specimen
	MotherName, FatherName string
	Body                   world.ID
	Creature               creature.State
	Variants               []variantID
}

// State implements Run.
func (w *Wild) State() any {
	s := &wildState{
		World: w.world.State(), Ledger: w.ledger, Living: make([]memberState, len(w.living)),
		Embryos: w.nursery.sorted(), Variants: w.genes.sorted(), LastVariant: w.genes.lastID, Dead: w.genes.dead,
	}
	w.pool.Run(len(w.living), 8, func(first, end int) {
		for i, m := range w.living[first:end] {
			s.Living[first+i] = memberState{m.Specimen, m.MotherName, m.FatherName, m.Body, m.Creature.State(), m.variants}
		}
	})
	return s
}

// ResumeWild continues a Wild from its State, which decode writes to a pointer.
func ResumeWild(plan Plan, decode func(any) error, workers int) (*Wild, error) {
	return resumeWild(plan, island{}, decode, workers)
}

func resumeWild(plan Plan, place island, decode func(any) error, workers int) (*Wild, error) {
	var s wildState
	if err := decode(&s); err != nil {
		return nil, err
	}
	w := emptyWild(plan, place, workers)
	if err := w.restore(&s); err != nil {
		w.Close()
		return nil, fmt.Errorf("the saved population cannot be restored: %w", err)
	}
	return w, nil
}

var errInconsistent = errors.New("its parts do not agree")

func (w *Wild) restore(s *wildState) error {
	if s.World == nil || slices.Contains(s.Variants, nil) || slices.Contains(s.Embryos, nil) {
		return errInconsistent
	}
	w.ledger, w.genes.lastID, w.genes.dead = s.Ledger, s.LastVariant, s.Dead
	for _, v := range s.Variants {
		w.genes.variants[v.ID] = v
	}
	for _, e := range s.Embryos {
		w.nursery[e.Egg] = e
	}
	minds, err := w.restoreMinds(s.Living)
	if err != nil {
		return err
	}
	savannah, err := world.Restore(s.World, func(id world.ID) world.Mind { return minds[id] })
	if err != nil {
		return err
	}
	w.inhabit(savannah)
	if !w.consistent() {
		return errInconsistent
	}
	return nil
}

func (w *Wild) restoreMinds(saved []memberState) (map[world.ID]world.Mind, error) {
	faults := make([]error, len(saved))
	w.living = make([]*Member, len(saved))
	w.pool.Run(len(saved), 1, func(first, end int) {
		for i := first; i < end; i++ {
			s := &saved[i]
			w.living[i] = &Member{Specimen: s.Specimen, MotherName: s.MotherName, FatherName: s.FatherName, Body: s.Body, variants: s.Variants}
			if faults[i] = errInconsistent; s.Specimen.Genome != nil {
				w.living[i].Creature, faults[i] = creature.Restore(s.Specimen.Genome, s.Creature)
			}
		}
	})
	minds := map[world.ID]world.Mind{}
	for i, m := range w.living {
		if faults[i] != nil {
			return nil, faults[i]
		}
		w.bodies[m.Body], minds[m.Body] = m, m.Creature
	}
	for _, v := range w.ledger.Visitors {
		maker, err := baseline.Named(v.Baseline)
		if err != nil {
			return nil, err
		}
		minds[v.Body] = maker(uint64(v.Body))
	}
	return minds, nil
}

// consistent checks everything that a step looks up without asking.
func (w *Wild) consistent() bool {
	parents := w.nursery.parents()
	for _, m := range w.living {
		p := m.asParent()
		parents = append(parents, &p)
	}
	for _, p := range parents {
		if p.Genome == nil || w.ledger.Species.find(p.Species) == nil ||
			slices.ContainsFunc(p.Variants, func(id variantID) bool { return w.genes.variants[id] == nil }) {
			return false
		}
	}
	return w.world.Population() == len(w.bodies)+len(w.ledger.Visitors) && len(w.bodies) == len(w.living) &&
		!slices.ContainsFunc(w.ledger.Species.Living, func(s taxon) bool { return s.Type == nil }) &&
		!slices.ContainsFunc(w.ledger.Hall, func(s Specimen) bool { return s.Genome == nil })
}
