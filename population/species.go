package population

import (
	"cmp"
	"math"
	"slices"

	"savannah/genome"
)

// SpeciesID numbers the species of a run from 1.
type SpeciesID int64

// Species is a cluster of genomes: those near the genome of its first member.
type Species struct {
	ID       SpeciesID `msgpack:"ID"`
	Name     string    `msgpack:"Name"`
	Ancestor SpeciesID `msgpack:"Ancestor"` // that of the first member's nearer parent, or 0
	Creature ID        `msgpack:"Creature"` // the first member
	Day      int       `msgpack:"Day"`
}

// taxon is a species that is not extinct, with the genome that defines it.
type taxon struct {
	Species
	Type *genome.Genome `msgpack:"Type"`
}

// taxonomy sorts newcomers into species. A species' type never moves, so no
// creature ever changes species, and no species its name.
type taxonomy struct {
	Living    []taxon   `msgpack:"Living"` // by ID
	LastID    SpeciesID `msgpack:"LastID"`
	Diversity float64   `msgpack:"Diversity"` // at the last census
}

func (t *taxonomy) search(id SpeciesID) (at int, found bool) {
	return slices.BinarySearchFunc(t.Living, id, func(s taxon, id SpeciesID) int { return cmp.Compare(s.ID, id) })
}

// introduce adds a migrant's species, unless it is here already.
func (t *taxonomy) introduce(s taxon) {
	if at, found := t.search(s.ID); !found {
		t.Living, t.LastID = slices.Insert(t.Living, at, s), max(t.LastID, s.ID)
	}
}

func (t *taxonomy) find(id SpeciesID) *taxon {
	at, found := t.search(id)
	if !found {
		return nil
	}
	return &t.Living[at]
}

// reach is how far from its type a species extends. It grows with the
// population's diversity, or a large one would crumble into a species each.
func (t *taxonomy) reach(plan *Plan) float64 {
	return max(plan.Settings.SpeciesDistance, 1.25*t.Diversity)
}

// likeness is a genome's distance from one species' type.
type likeness struct {
	species  SpeciesID
	distance float64
}

var unlike = likeness{distance: math.Inf(1)}

// nearerParent compares a genome with the types of its parents' species. It
// only reads, so hatchlings are tried in parallel.
func (t *taxonomy) nearerParent(g *genome.Genome, mother, father SpeciesID) likeness {
	parents := []taxon{*t.find(mother)}
	if father != mother {
		parents = append(parents, *t.find(father))
	}
	return nearest(parents, g)
}

func nearest(among []taxon, g *genome.Genome) likeness {
	best := unlike
	for _, s := range among {
		if distance := genome.Distance(g, s.Type); distance < best.distance {
			best = likeness{s.ID, distance}
		}
	}
	return best
}

// place finds a creature's species: its nearer parent's if that is within reach,
// else the nearest that is, else a new one, which it enters in the chronicle.
func (t *taxonomy) place(c *Specimen, parent likeness, plan *Plan, where island, chronicle *Chronicle) SpeciesID {
	if parent.distance <= t.reach(plan) {
		return parent.species
	}
	if other := nearest(t.Living, c.Genome); other.distance <= t.reach(plan) {
		return other.species
	}
	t.LastID = next(where, t.LastID)
	s := Species{t.LastID, speciesName(plan.Seed, t.LastID), parent.species, c.ID, DayOf(c.Born)}
	t.Living, chronicle.Species = append(t.Living, taxon{s, c.Genome}), append(chronicle.Species, s)
	return s.ID
}
