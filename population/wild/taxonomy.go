package wild

import (
	"cmp"
	"math"
	"slices"

	"savannah/genome"
	"savannah/population"
)

// livingSpecies is a species that is not extinct, with the genome that defines it.
type livingSpecies struct {
	population.Species
	Type *genome.Genome `msgpack:"Type"`
}

// taxonomy sorts newcomers into species. A species' type and name never change.
// Only on the plains can a creature change species; see reviseSpecies.
type taxonomy struct {
	Living    []livingSpecies      `msgpack:"Living"` // by ID
	LastID    population.SpeciesID `msgpack:"LastID"`
	Diversity float64              `msgpack:"Diversity"` // at the last census
	Matings   []mating             `msgpack:"Matings"`   // the recent, oldest first
}

func (t *taxonomy) search(id population.SpeciesID) (at int, found bool) {
	return slices.BinarySearchFunc(t.Living, id, func(s livingSpecies, id population.SpeciesID) int { return cmp.Compare(s.ID, id) })
}

// introduce adds a migrant's species, unless it is here already.
func (t *taxonomy) introduce(s livingSpecies) {
	if at, found := t.search(s.ID); !found {
		t.Living, t.LastID = slices.Insert(t.Living, at, s), max(t.LastID, s.ID)
	}
}

func (t *taxonomy) find(id population.SpeciesID) *livingSpecies {
	at, found := t.search(id)
	if !found {
		return nil
	}
	return &t.Living[at]
}

// radius is how far from its type a species extends. It grows with the
// population's diversity, or a large one would crumble into a species each.
func (t *taxonomy) radius(plan *population.Plan) float64 {
	return max(plan.Settings.SpeciesDistance, 1.25*t.Diversity)
}

// speciesMatch is a genome's distance from one species' type.
type speciesMatch struct {
	species  population.SpeciesID
	distance float64
}

var noMatch = speciesMatch{distance: math.Inf(1)}

// nearerParent compares a genome with the types of its parents' species. It
// only reads, so hatchlings are tried in parallel.
func (t *taxonomy) nearerParent(g *genome.Genome, mother, father population.SpeciesID) speciesMatch {
	parents := []livingSpecies{*t.find(mother)}
	if father != mother {
		parents = append(parents, *t.find(father))
	}
	return nearest(parents, g)
}

func nearest(among []livingSpecies, g *genome.Genome) speciesMatch {
	best := noMatch
	for _, s := range among {
		if distance := genome.Distance(g, s.Type); distance < best.distance {
			best = speciesMatch{s.ID, distance}
		}
	}
	return best
}

// place finds a creature's species: its nearer parent's if that is within reach,
// else the nearest that is, else a new one.
func (t *taxonomy) place(c *population.Profile, parent speciesMatch, w *Run) population.SpeciesID {
	plan := &w.plan
	if parent.distance <= t.radius(plan) {
		return parent.species
	}
	if other := nearest(t.Living, c.Genome); other.distance <= t.radius(plan) {
		return other.species
	}
	return t.found(c, parent.species, population.DayOf(c.Born), w)
}

// found starts a species from its first member, and enters it in the records.
func (t *taxonomy) found(c *population.Profile, ancestor population.SpeciesID, day int, w *Run) population.SpeciesID {
	t.LastID = next(w.island, t.LastID)
	s := population.Species{ID: t.LastID, Name: speciesName(w.plan.Seed, t.LastID), Ancestor: ancestor, Creature: c.ID, Day: day}
	t.Living, w.records.Species = append(t.Living, livingSpecies{s, c.Genome}), append(w.records.Species, s)
	return s.ID
}

// LivingSpecies lists the species that are not extinct.
func (w *Run) LivingSpecies() (all []population.Species) {
	for _, s := range w.totals.Species.Living {
		all = append(all, s.Species)
	}
	return all
}
