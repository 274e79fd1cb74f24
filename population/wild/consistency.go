package wild

import (
	"slices"

	"savannah/population"
	"savannah/world"
)

// consistent checks everything in a restored Run that a step looks up without asking.
func (w *Run) consistent() bool {
	l := &w.totals
	return ascending(w.living, func(m *Member) population.ID { return m.ID }, l.LastID) &&
		ascending(l.Species.Living, func(s livingSpecies) population.SpeciesID { return s.ID }, l.Species.LastID) &&
		!slices.ContainsFunc(l.Species.Living, func(s livingSpecies) bool { return s.Type == nil }) &&
		!slices.ContainsFunc(l.BestParents, population.Profile.Incomplete) &&
		w.knowsEveryParent() && w.knowsEveryBody() && w.knowsEveryEgg()
}

// ascending reports whether a list's numbers rise from 1 to no more than the last one given out.
func ascending[T any, N ~int64](list []T, number func(T) N, last N) bool {
	var previous N
	for _, item := range list {
		if number(item) <= previous {
			return false
		}
		previous = number(item)
	}
	return previous <= last && last < population.MaxNumber
}

func (w *Run) knowsEveryParent() bool {
	parents := w.nursery.parents()
	for _, m := range w.living {
		parents = append(parents, new(m.asParent()))
	}
	return !slices.ContainsFunc(parents, func(p *parent) bool {
		return p.Genome == nil || w.totals.Species.find(p.Species) == nil ||
			slices.ContainsFunc(p.Variants, func(id variantID) bool { return w.genes.variants[id] == nil })
	})
}

// knowsEveryBody relies on the world, which has seen that each has a mind.
func (w *Run) knowsEveryBody() bool {
	for body := range w.world.Bodies() {
		visiting := w.bodies[body.ID] == nil
		if visiting != (body.Stock == visitorBreed) || visiting && body.Sex != world.Male {
			return false
		}
	}
	return w.world.Population() == len(w.bodies)+len(w.totals.Visitors) && len(w.bodies) == len(w.living)
}

func (w *Run) knowsEveryEgg() bool {
	known := func(egg world.Embryo, laid bool) bool {
		e := w.nursery[egg.ID]
		return e != nil && e.Laid == laid && e.Sex == egg.Sex && egg.Stock != visitorBreed
	}
	for body := range w.world.Bodies() {
		if body.Pregnancy.ID != 0 && !known(body.Pregnancy, false) {
			return false
		}
	}
	for item := range w.world.Items() {
		if item.Kind == world.Egg && !known(item.Embryo, true) {
			return false
		}
	}
	return true
}
