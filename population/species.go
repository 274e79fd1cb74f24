package population

import (
	"cmp"
	"slices"

	"savannah/genome"
)

// SpeciesID numbers the species of a run from 1.
type SpeciesID int64

// Species is a cluster of genomes: those near the genome of its first member.
type Species struct {
	ID       SpeciesID
	Name     string
	Ancestor SpeciesID // that of the first member's mother, or 0
	Creature ID        // the first member
	Day      int
}

// taxon is a species that is not extinct, with the genome that defines it.
type taxon struct {
	Species
	Type *genome.Genome
}

// taxonomy sorts newcomers into species. A species' type never moves, so no
// creature ever changes species, and no species its name.
type taxonomy struct {
	Living []taxon // by ID
	LastID SpeciesID
}

func (t *taxonomy) find(id SpeciesID) *taxon {
	at, found := slices.BinarySearchFunc(t.Living, id, func(s taxon, id SpeciesID) int { return cmp.Compare(s.ID, id) })
	if !found {
		return nil
	}
	return &t.Living[at]
}

// inherited is the species of whichever parent's type is nearer a genome, or 0
// if neither is within reach. It only reads, so hatchlings are tried in parallel.
func (t *taxonomy) inherited(g *genome.Genome, mother, father SpeciesID, reach float64) SpeciesID {
	parents := []taxon{*t.find(mother)}
	if father != mother {
		parents = append(parents, *t.find(father))
	}
	return nearest(parents, g, reach)
}

func nearest(among []taxon, g *genome.Genome, reach float64) SpeciesID {
	var best SpeciesID
	for _, s := range among {
		if distance := genome.Distance(g, s.Type); distance < reach || distance == reach && best == 0 {
			best, reach = s.ID, distance
		}
	}
	return best
}

// place finds a species for one that inherits none: the nearest within reach,
// or else a new one, which it enters in the chronicle.
func (t *taxonomy) place(first *Specimen, ancestor SpeciesID, plan *Plan, chronicle *Chronicle) SpeciesID {
	if id := nearest(t.Living, first.Genome, plan.Settings.SpeciesDistance); id != 0 {
		return id
	}
	t.LastID++
	s := Species{t.LastID, speciesName(plan.Seed, t.LastID), ancestor, first.ID, DayOf(first.Born)}
	t.Living, chronicle.Species = append(t.Living, taxon{s, first.Genome}), append(chronicle.Species, s)
	return s.ID
}
