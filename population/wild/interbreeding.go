package wild

import (
	"slices"

	"savannah/population"
	"savannah/world"
)

// Where genes build the body, a species is a group that breeds with itself. docs/plains.md gives the rule.
const (
	fewestMembers = 8
	fewestMatings = 12              // of each group, before its habits are judged
	leastUnlike   = 0.3 * world.One // of the guts of two groups that part
	partingShare  = 15              // percent of a group's mates that come from the other, under which they part
	joiningShare  = 35              // and over which they are one again
)

// followsNearerParent puts a hatchling in the species of the parent whose gut is more like its own.
func (e *embryo) followsNearerParent() speciesMatch {
	parents, child := e.partners(), e.hatchling.Creature.Build().Gut()
	return speciesMatch{species: parents[nearer([2]world.Gut{parents[0].Gut, parents[1].Gut}, child)].Species}
}

// reviseSpecies joins the species that interbreed, and parts those that have stopped.
func (w *Run) reviseSpecies() {
	t := &w.totals.Species
	for i, elder := range t.Living {
		for _, younger := range t.Living[i+1:] {
			pair := []population.SpeciesID{elder.ID, younger.ID}
			if share, known := t.outbreeding(func(p partner) int { return slices.Index(pair, p.Species) }); known && share > joiningShare {
				w.rename(younger.ID, elder.ID, func(world.Gut) bool { return true })
			}
		}
	}
	for _, s := range slices.Clone(t.Living) {
		w.tryParting(s.ID)
	}
}

// outbreeding is the percentage of its mates that the smaller of two groups took from
// the other. side gives a partner's group, or -1 for neither.
func (t *taxonomy) outbreeding(side func(partner) int) (share int, known bool) {
	var within [2]int
	between := 0
	for _, m := range t.Matings {
		switch mother, father := side(m.Partners[0]), side(m.Partners[1]); {
		case mother < 0 || father < 0:
		case mother == father:
			within[mother]++
		default:
			between++
		}
	}
	fewer := min(within[0], within[1])
	return 100 * between / max(1, between+2*fewer), between+fewer >= fewestMatings
}

// tryParting makes a new species of the smaller of a species' two groups, if they seldom mate with each other.
func (w *Run) tryParting(id population.SpeciesID) {
	var members []*Member
	var guts []world.Gut
	for _, m := range w.living {
		if m.Species == id {
			members, guts = append(members, m), append(guts, m.Creature.Build().Gut())
		}
	}
	if len(members) < 2*fewestMembers {
		return
	}
	t := &w.totals.Species
	centres, smaller := twoGroups(guts)
	share, known := t.outbreeding(func(p partner) int {
		if p.Species != id {
			return -1
		}
		return nearer(centres, p.Gut)
	})
	if !known || share >= partingShare || smaller < fewestMembers || centres[0].Unlikeness(centres[1]) < leastUnlike {
		return
	}
	leaves := func(g world.Gut) bool { return nearer(centres, g) == 1 }
	youngest := len(guts) - 1
	for !leaves(guts[youngest]) {
		youngest--
	}
	w.rename(id, t.found(&members[youngest].Profile, id, population.DayOf(w.now()-1), w), leaves)
}

// rename moves some of a species to another: the living, the parents of eggs, and the partners in recent matings.
func (w *Run) rename(from, to population.SpeciesID, moves func(world.Gut) bool) {
	move := func(species *population.SpeciesID, gut world.Gut) {
		if *species == from && moves(gut) {
			*species = to
		}
	}
	for _, m := range w.living {
		move(&m.Species, m.Creature.Build().Gut())
	}
	for _, e := range w.nursery {
		parents := e.partners()
		move(&e.Mother.Species, parents[0].Gut)
		move(&e.Father.Species, parents[1].Gut)
	}
	for i := range w.totals.Species.Matings {
		for side := range 2 {
			p := &w.totals.Species.Matings[i].Partners[side]
			move(&p.Species, p.Gut)
		}
	}
}
