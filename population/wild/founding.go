package wild

import (
	"errors"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/population"
	"savannah/world"
)

// found hatches the first generation, a male and a female of each genome in turn.
func (w *Run) found(breeds int) error {
	if w.plan.Empty {
		return nil
	}
	genomes := w.plan.Founders
	founders, faults := make([]*Member, w.plan.Settings.Population), make([]error, w.plan.Settings.Population)
	w.pool.Run(len(founders), 1, func(first, end int) {
		for i := first; i < end; i++ {
			random, g, sex := w.random(arrivalStream, uint64(i+1)), genomes[i/2%len(genomes)], genome.Male+genome.Sex(i%2)
			// A user's own genome keeps the looks that it was given.
			if genome.Distance(g, creature.Founder()) == 0 {
				if g, faults[i] = creature.VaryLooks(g, random); faults[i] != nil {
					continue
				}
			}
			founders[i] = &Member{Creature: creature.Hatch(g, sex, random.Uint64())}
			founders[i].Name, founders[i].Origin = population.CreatureName(random, sex), population.Founded
		}
	})
	if err := errors.Join(faults...); err != nil {
		return err
	}
	for i, m := range founders {
		body, kind := world.NewHatchling(m.Creature.BodySex(), world.One), i/2%len(genomes)
		body.Stock = uint8(kind % breeds)
		var kin []*genome.Genome
		if first := i == 2*kind; first && breeds == 1 {
			same := func(g *genome.Genome) bool { return genome.Distance(g, genomes[kind]) == 0 }
			kin = slices.Insert(slices.DeleteFunc(population.Sample(genomes, kinCompared), same), 0, creature.Founder())
		}
		if err := w.admit(m, body, kin, nil); err != nil {
			return err
		}
	}
	return nil
}

// admit adds a creature that was not born in the run. Where it differs a little
// from the nearest of some kin, as an edited genome does, the differences are
// followed like any mutation.
func (w *Run) admit(m *Member, body world.Body, kin []*genome.Genome, ancestry []population.Ancestor) (err error) {
	if w.plan.Empty { // a player's pets share a home
		m.Body, err = w.world.AddAt(w.world.MiddleDen(), body, m.Creature)
	} else {
		m.Body, err = w.world.Add(body, m.Creature)
	}
	if err != nil {
		return err
	}
	g := m.Creature.Genome()
	m.variants = w.genes.carriedBy(g)
	w.register(m, noMatch, population.Inheritance{Genome: g}, slices.DeleteFunc(edits(g, kin), func(edit mutation) bool {
		return slices.ContainsFunc(w.living, func(other *Member) bool { return other.Genome.Carries(edit.Mutation) })
	}), ancestry)
	return nil
}

// editDistance is the largest distance at which one genome counts as an edit of another.
const editDistance = 0.1

func edits(g *genome.Genome, kin []*genome.Genome) (found []mutation) {
	var original *genome.Genome
	least := editDistance
	for _, other := range kin {
		if distance := genome.Distance(g, other); distance < least {
			original, least = other, distance
		}
	}
	if original == nil {
		return nil
	}
	for _, c := range explain.Diff(original, g) {
		if c.Effect == explain.Moved || c.Gene.Kind == genome.KindAppearance || c.Gene.Kind == genome.KindPigment {
			continue
		}
		if c.Effect != explain.Changed {
			c.Words = string(c.Effect) + ": " + c.Words
		}
		found = append(found, mutation{c.Mutation, population.Change{Gene: explain.Label(c.Gene.Kind, c.Place()), Words: c.Words}, c.Silent})
	}
	return found
}
