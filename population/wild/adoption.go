package wild

import (
	"cmp"
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// kinCompared is how many of the living a newcomer's genome is compared with.
const kinCompared = 200

// Adopt puts a copy of a newcomer in one of the dens. It has no parents in
// this run; its Birth records the ancestry that it brought. The records hold the
// newcomer itself, which must not change until they have been taken.
func (w *Run) Adopt(n population.Individual) (*Member, error) {
	if len(w.living) >= world.MaxPopulation {
		return nil, fmt.Errorf("the run has %d creatures already, which is the limit; adopt fewer", len(w.living))
	}
	random := w.random(arrivalStream, uint64(w.totals.LastID+1))
	m := &Member{MotherName: population.Relative(n.Ancestry, "mother").Name, FatherName: population.Relative(n.Ancestry, "father").Name, priorGenerations: n.Generation}
	if n.Creature != nil {
		m.Creature = n.Creature.Clone()
	} else {
		m.Creature = creature.Hatch(n.Genome, cmp.Or(n.Sex, genome.Male+genome.Sex(random.IntN(2))), random.Uint64())
	}
	name, err := population.CleanName(cmp.Or(n.Name, population.CreatureName(random, m.Creature.Sex())))
	if err != nil {
		return nil, err
	}
	m.Name, m.Origin, m.Generation = name, population.Adopted, n.Generation
	var kin []*genome.Genome
	for _, other := range population.Sample(w.living, kinCompared) {
		kin = append(kin, other.Genome)
	}
	if err := w.admit(m, bodyOf(&n, m.Creature), kin, n.Ancestry); err != nil {
		return nil, err
	}
	if body, _ := w.world.Body(m.Body); body.Pregnancy.ID != 0 {
		unknownFather := parent{Species: m.Species, Genome: n.Embryo}
		w.nursery[body.Pregnancy.ID] = &embryo{Egg: body.Pregnancy.ID, Sex: body.Pregnancy.Sex, Mother: m.asParent(), Father: unknownFather, Genome: n.Embryo}
	}
	if n.Name != "" {
		n.Name = name
	}
	w.recordAdoption(n)
	return m, nil
}

func bodyOf(n *population.Individual, c *creature.Creature) world.Body {
	switch {
	case n.Body != nil:
		body := *n.Body
		body.Stock, body.Sex, body.Anatomy = 0, c.BodySex(), world.StandardAnatomy() // the plains build their own
		if n.Embryo == nil {
			body.Pregnancy = world.Embryo{}
		}
		return body
	case c.Stage() == genome.Baby:
		return world.NewHatchling(c.BodySex(), world.One)
	}
	return world.NewBody(c.BodySex(), 0)
}

// Copy returns a living creature as another run can Adopt it, less its
// Ancestry, which only the history knows. It stays in this one.
func (w *Run) Copy(m *Member) population.Individual {
	body, _ := w.world.Body(m.Body)
	n := population.Individual{Name: m.Name, Genome: m.Genome, Sex: m.Sex, Creature: m.Creature.Clone(), Body: &body, Generation: m.Generation}
	n.Creature.SetLearning(true) // whether it may learn is a rule of the run
	if unborn := w.Unhatched(body.Pregnancy.ID); unborn != nil {
		n.Embryo = unborn.Genome()
	}
	return n
}
