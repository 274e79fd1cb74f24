package population

import (
	"fmt"
	"slices"

	"savannah/baseline"
	"savannah/world"
)

type wildState struct {
	World       *world.State `msgpack:"World"`
	Ledger      ledger       `msgpack:"Ledger"`
	Living      roll         `msgpack:"Living"`
	Embryos     []*embryo    `msgpack:"Embryos"`
	Variants    []*variant   `msgpack:"Variants"`
	LastVariant variantID    `msgpack:"LastVariant"`
	Dead        Lives        `msgpack:"Dead"`
}

// State implements Run.
func (w *Wild) State() any {
	return &wildState{
		World: w.world.State(), Ledger: w.ledger, Living: roll{w.living, w.pool},
		Embryos: w.nursery.sorted(), Variants: w.genes.sorted(), LastVariant: w.genes.lastID, Dead: w.genes.dead,
	}
}

// ResumeWild continues a Wild from its State, which decode writes to a pointer.
func ResumeWild(plan Plan, decode func(any) error, workers int) (*Wild, error) {
	return resumeWild(plan, island{}, decode, workers)
}

func resumeWild(plan Plan, place island, decode func(any) error, workers int) (*Wild, error) {
	w := emptyWild(plan, place, workers)
	if err := w.restore(decode); err != nil {
		w.Close()
		return nil, fmt.Errorf("the saved population cannot be restored: %w", err)
	}
	return w, nil
}

func (w *Wild) restore(decode func(any) error) error {
	s := wildState{Living: roll{pool: w.pool}}
	if err := decode(&s); err != nil {
		return err
	}
	if s.World == nil || slices.Contains(s.Variants, nil) || slices.Contains(s.Embryos, nil) {
		return errInconsistent
	}
	w.living, w.ledger, w.genes.lastID, w.genes.dead = s.Living.members, s.Ledger, s.LastVariant, s.Dead
	for _, v := range s.Variants {
		w.genes.variants[v.ID] = v
	}
	for _, e := range s.Embryos {
		w.nursery[e.Egg] = e
	}
	minds, err := w.restoreMinds()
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

func (w *Wild) restoreMinds() (map[world.ID]world.Mind, error) {
	minds := map[world.ID]world.Mind{}
	for _, m := range w.living {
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
