package wild

import (
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Migrant is a creature between islands, as plain data. It keeps its number,
// its pedigree, its species and all that it has learned.
type Migrant struct {
	PackedMember[world.Body]
	Species     population.Species `msgpack:"Species"`
	SpeciesType *genome.Genome     `msgpack:"SpeciesType"`
}

// Emigrate takes some of the living away at random: never more than half, and
// none that is carrying an egg.
func (w *Run) Emigrate(most int) (leaving []Migrant) {
	most = min(most, len(w.living)/2)
	living := slices.Clone(w.living)
	for _, i := range w.random(departureStream, uint64(w.now())).Perm(len(living)) {
		if len(leaving) == most {
			break
		}
		m := living[i]
		body, _ := w.world.Body(m.Body)
		if body.Pregnancy.ID != 0 {
			continue
		}
		body.Map = world.Map{} // it is of no use elsewhere
		species := w.totals.Species.find(m.Species)
		leaving = append(leaving, Migrant{packMember(m, body), species.Species, species.Type})
		w.world.Remove(m.Body)
		w.remove(m)
	}
	return leaving
}

// Immigrate lands a migrant in one of the dens. Numbering moves on past the
// migrant's, so that a child's number is always greater than its parents'.
func (w *Run) Immigrate(from *Migrant) error {
	at, present := w.place(from.Profile.ID)
	if present || from.Profile.Incomplete() || max(int64(from.Profile.ID), int64(from.Species.ID)) >= population.MaxNumber ||
		from.SpeciesType == nil || from.Species.ID != from.Profile.Species || from.Body.Pregnancy.ID != 0 {
		return fmt.Errorf("migrant %d cannot land: %w", from.Profile.ID, population.ErrInconsistent)
	}
	m, err := from.unpack()
	if err != nil {
		return err
	}
	if m.Body, err = w.world.Add(from.Body, m.Creature); err != nil {
		return err
	}
	m.variants = w.genes.carriedBy(m.Genome)
	w.living, w.bodies[m.Body] = slices.Insert(w.living, at, m), m
	w.totals.LastID = max(w.totals.LastID, m.ID)
	w.totals.Species.introduce(livingSpecies{from.Species, from.SpeciesType})
	return nil
}
