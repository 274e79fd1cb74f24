package population

import (
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// Migrant is a creature between islands, as plain data. It keeps its number,
// its pedigree, its species and all that it has learned.
type Migrant struct {
	Specimen    Specimen       `msgpack:"Specimen"`
	MotherName  string         `msgpack:"MotherName"`
	FatherName  string         `msgpack:"FatherName"`
	Body        world.Body     `msgpack:"Body"`
	Creature    creature.State `msgpack:"Creature"`
	Species     Species        `msgpack:"Species"`
	SpeciesType *genome.Genome `msgpack:"SpeciesType"`
}

// emigrate takes some of the living away at random: never more than half, and
// none that is carrying an egg.
func (w *Wild) emigrate(most int) (leaving []Migrant) {
	most = min(most, len(w.living)/2)
	residents := slices.Clone(w.living)
	for _, i := range w.dice(departureDice, uint64(w.now())).Perm(len(residents)) {
		if len(leaving) == most {
			break
		}
		m := residents[i]
		body, _ := w.world.Body(m.Body)
		if body.Pregnancy.ID != 0 {
			continue
		}
		body.Map = world.Map{} // it is of no use elsewhere
		species := w.ledger.Species.find(m.Species)
		leaving = append(leaving, Migrant{m.Specimen, m.MotherName, m.FatherName, body, m.Creature.State(), species.Species, species.Type})
		w.world.Remove(m.Body)
		w.forget(m)
	}
	return leaving
}

// immigrate lands a migrant in one of the dens. Numbering moves on past the
// migrant's, so that a child's number is always greater than its parents'.
func (w *Wild) immigrate(from *Migrant) (err error) {
	at, present := w.place(from.Specimen.ID)
	if present || from.Specimen.lacking() || max(int64(from.Specimen.ID), int64(from.Species.ID)) >= lastNumber ||
		from.SpeciesType == nil || from.Species.ID != from.Specimen.Species || from.Body.Pregnancy.ID != 0 {
		return fmt.Errorf("migrant %d cannot land: %w", from.Specimen.ID, errInconsistent)
	}
	m := &Member{Specimen: from.Specimen, MotherName: from.MotherName, FatherName: from.FatherName}
	if m.Creature, err = creature.Restore(m.Genome, from.Creature); err != nil {
		return err
	}
	if m.Body, err = w.world.Add(from.Body, m.Creature); err != nil {
		return err
	}
	m.variants = w.genes.carriedBy(m.Genome)
	w.living, w.bodies[m.Body] = slices.Insert(w.living, at, m), m
	w.ledger.LastID = max(w.ledger.LastID, m.ID)
	w.ledger.Species.introduce(taxon{from.Species, from.SpeciesType})
	return nil
}
