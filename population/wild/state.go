package wild

import (
	"fmt"
	"slices"

	"savannah/population"
	"savannah/world"
)

type savedRun struct {
	World       *world.State     `msgpack:"World"`
	Totals      totals           `msgpack:"Totals"`
	Living      savedMembers     `msgpack:"Living"`
	Embryos     []*embryo        `msgpack:"Embryos"`
	Variants    []*variant       `msgpack:"Variants"`
	LastVariant variantID        `msgpack:"LastVariant"`
	Dead        population.Lives `msgpack:"Dead"`
}

// State implements population.Run.
func (w *Run) State() any {
	totals := w.totals
	totals.Visitors = w.savedVisitors()
	return &savedRun{
		World: w.world.State(), Totals: totals, Living: savedMembers{w.living, w.pool},
		Embryos: w.nursery.sorted(), Variants: w.genes.sorted(), LastVariant: w.genes.lastID, Dead: w.genes.dead,
	}
}

// Resume continues a Run from its State, which decode writes to a pointer.
func Resume(plan population.Plan, decode func(any) error, workers int) (*Run, error) {
	return ResumeIsland(plan, Island{}, decode, workers)
}

// ResumeIsland is Resume for one island of several.
func ResumeIsland(plan population.Plan, place Island, decode func(any) error, workers int) (*Run, error) {
	w := emptyRun(plan, place, workers)
	if err := w.restore(decode); err != nil {
		w.Close()
		return nil, fmt.Errorf("the saved population cannot be restored: %w", err)
	}
	return w, nil
}

// CatchUp makes a run what a copy of it has become elsewhere, with the records
// that the copy made. The run's own must have been taken. If it fails, the run is as it was.
func (w *Run) CatchUp(decode func(any) error, records population.Records) error {
	later, err := ResumeIsland(w.plan, w.island, decode, w.pool.Workers())
	if err != nil {
		return err
	}
	later.judge, later.records = w.judge, records
	w.Close()
	*w = *later
	return nil
}

func (w *Run) restore(decode func(any) error) error {
	s := savedRun{Living: savedMembers{pool: w.pool}}
	if err := decode(&s); err != nil {
		return err
	}
	if s.World == nil || slices.Contains(s.Variants, nil) || slices.Contains(s.Embryos, nil) {
		return population.ErrInconsistent
	}
	w.living, w.totals, w.genes.lastID, w.genes.dead = s.Living.members, s.Totals, s.LastVariant, s.Dead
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
	w.useWorld(savannah)
	if !w.consistent() {
		return population.ErrInconsistent
	}
	return nil
}

func (w *Run) restoreMinds() (map[world.ID]world.Mind, error) {
	minds := map[world.ID]world.Mind{}
	for _, m := range w.living {
		w.bodies[m.Body], minds[m.Body] = m, m.Creature
	}
	for i, v := range w.totals.Visitors {
		mind, err := v.mind()
		if err != nil {
			return nil, err
		}
		minds[v.Body], w.totals.Visitors[i].Sensed = mind, nil
	}
	return minds, nil
}
