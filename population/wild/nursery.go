package wild

import (
	"maps"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// parent is what an embryo needs of one, who may be dead before it hatches.
type parent struct {
	ID               population.ID        `msgpack:"ID"`
	Name             string               `msgpack:"Name"`
	Generation       int                  `msgpack:"Generation"`
	Species          population.SpeciesID `msgpack:"Species"`
	Genome           *genome.Genome       `msgpack:"Genome"`
	Variants         []variantID          `msgpack:"Variants"`
	PriorGenerations int                  `msgpack:"PriorGenerations,omitempty"`
}

// embryo is an egg, in its mother or on the map.
type embryo struct {
	Egg    world.ID       `msgpack:"Egg"`
	Sex    world.Sex      `msgpack:"Sex"`
	Mother parent         `msgpack:"Mother"`
	Father parent         `msgpack:"Father"`
	Laid   bool           `msgpack:"Laid"`
	Genome *genome.Genome `msgpack:"Genome"` // of one that was conceived outside the run

	// The rest follows from the above and the seed, so it is never saved.
	hatchling    *Member
	genes        population.Inheritance
	mutations    []mutation
	speciesMatch speciesMatch
}

type nursery map[world.ID]*embryo

func (n nursery) sorted() []*embryo {
	all := make([]*embryo, 0, len(n))
	for _, egg := range slices.Sorted(maps.Keys(n)) {
		all = append(all, n[egg])
	}
	return all
}

func (n nursery) parents() (all []*parent) {
	for _, e := range n.sorted() {
		all = append(all, &e.Mother, &e.Father)
	}
	return all
}

func (n nursery) laid() (eggs int) {
	for _, e := range n {
		if e.Laid {
			eggs++
		}
	}
	return eggs
}

func (m *Member) asParent() parent {
	return parent{m.ID, m.Name, m.Generation, m.Species, m.Genome, slices.Clone(m.variants), m.priorGenerations}
}

func newEmbryo(egg world.ID, sex world.Sex, mother, father *Member) *embryo {
	return &embryo{Egg: egg, Sex: sex, Mother: mother.asParent(), Father: father.asParent()}
}

// incubateAll grows every laid egg's hatchling in one parallel batch. Done egg
// by egg, crossing and dreaming would be most of a step's serial work.
func (w *Run) incubateAll() {
	batch := slices.DeleteFunc(w.nursery.sorted(), func(e *embryo) bool { return !e.Laid || e.hatchling != nil })
	w.pool.Run(len(batch), 1, func(first, end int) {
		for _, e := range batch[first:end] {
			w.incubate(e)
		}
	})
}

// incubate changes nothing but the embryo, and gives the same whenever it is called.
func (w *Run) incubate(e *embryo) {
	random, mother, father := w.random(eggStream, uint64(e.Egg)), &e.Mother, &e.Father
	child, mutations := e.Genome, []genome.Mutation(nil)
	if child == nil {
		child, mutations = genome.Cross(mother.Genome, father.Genome, w.mutationRates(), random)
	}
	sex := creature.SexOf(e.Sex)
	m := &Member{MotherName: mother.Name, FatherName: father.Name, Body: e.Egg, Creature: creature.Hatch(child, sex, random.Uint64())}
	m.Pedigree = population.Pedigree{
		Name: population.CreatureName(random, sex), Mother: mother.ID, Father: father.ID, Origin: population.Hatched,
		Generation: 1 + max(mother.Generation, father.Generation),
	}
	m.priorGenerations = m.Generation - (1 + max(mother.Generation-mother.PriorGenerations, father.Generation-father.PriorGenerations))
	m.variants = w.genes.inherit(child, mutations, mother.Variants, father.Variants)
	if !w.world.BuildsBodies() {
		e.speciesMatch = w.totals.Species.nearerParent(child, mother.Species, father.Species)
	}
	e.hatchling, e.mutations = m, describe(child, mutations, mother.Genome, father.Genome)
	e.genes = e.inheritance()
}

func (w *Run) hatch(e *embryo) {
	if e.hatchling == nil {
		w.incubateAll()
	}
	m := e.hatchling
	delete(w.nursery, e.Egg)
	_ = w.world.Hatch(e.Egg, m.Creature) // the world has just said that this egg is due
	m.variants = w.genes.known(m.variants)
	if w.world.BuildsBodies() {
		e.speciesMatch = e.followsNearerParent() // only now, for their species may have changed
	}
	w.register(m, e.speciesMatch, e.genes, e.mutations, nil)
	w.totals.Today.Births++
	w.totals.Total.Births++
	for _, id := range [...]population.ID{m.Mother, m.Father} {
		if alive := w.Member(id); alive != nil {
			alive.Offspring++
		}
	}
}

// Unhatched returns the creature that an egg holds, for looking at, or nil.
func (w *Run) Unhatched(egg world.ID) *creature.Creature {
	e := w.nursery[egg]
	if e == nil {
		return nil
	}
	if e.hatchling == nil {
		w.incubate(e)
	}
	return e.hatchling.Creature
}
