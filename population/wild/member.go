package wild

import (
	"cmp"
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Member is a living creature of a Run. It is for reading, between steps.
type Member struct {
	population.Profile
	MotherName, FatherName string // as they were at its conception
	Body                   world.ID
	Creature               *creature.Creature

	killer           population.ID // in the step of its death
	variants         []variantID
	priorGenerations int // of its generations, those that passed in other runs

	// These follow from the rest, so they are not saved.
	extraSteps int
	ageless    *creature.Ageless
}

// Members are the living, the eldest first. The slice is good until the next change.
func (w *Run) Members() []*Member { return w.living }

// Member finds a living creature, or returns nil.
func (w *Run) Member(id population.ID) *Member {
	if at, alive := w.place(id); alive {
		return w.living[at]
	}
	return nil
}

// Inhabitant finds the creature that lives in a body, or returns nil.
func (w *Run) Inhabitant(body world.ID) *Member { return w.bodies[body] }

func (w *Run) place(id population.ID) (int, bool) {
	return slices.BinarySearchFunc(w.living, id, func(m *Member, id population.ID) int { return cmp.Compare(m.ID, id) })
}

// Rename gives a living creature another name.
func (w *Run) Rename(id population.ID, name string) error {
	m := w.Member(id)
	if m == nil {
		return fmt.Errorf("creature %d is not alive", id)
	}
	name, err := population.CleanName(name)
	if err != nil {
		return err
	}
	m.Creature.SetName(name)
	naming := population.Naming{ID: id, Name: name}
	m.Name, w.records.Namings = name, append(w.records.Namings, naming)
	w.recordInput(population.Input{Naming: &naming})
	return nil
}

// register enters a creature whose body is in the world.
func (w *Run) register(m *Member, parent speciesMatch, genes population.Inheritance, mutations []mutation, ancestry []population.Ancestor) {
	m.Creature.SetName(m.Name)
	m.Creature.SetLearning(!w.plan.NoLearning)
	_ = w.world.SetCelibate(m.Body, w.plan.Settings.World.Life.Arranged) // the body is there
	w.totals.LastID = next(w.island, w.totals.LastID)
	m.ID, m.Born, m.Genome, m.Sex = w.totals.LastID, w.now(), m.Creature.Genome(), m.Creature.Sex()
	m.Species = w.totals.Species.place(&m.Profile, parent, w)
	birth := population.Birth{Pedigree: m.Pedigree, Inheritance: genes, Looks: m.Genome.Looks(m.Sex), Ancestry: ancestry}
	for _, fresh := range mutations {
		birth.Mutations = append(birth.Mutations, fresh.Change)
		if !fresh.silent {
			m.variants = append(m.variants, w.genes.follow(fresh.Mutation, fresh.Change, &m.Pedigree))
		}
	}
	w.living, w.bodies[m.Body] = append(w.living, m), m
	w.records.Births = append(w.records.Births, birth)
}

// remove strikes a creature from the living, once its body has left the world.
func (w *Run) remove(m *Member) {
	at, _ := w.place(m.ID)
	w.living = slices.Delete(w.living, at, at+1)
	delete(w.bodies, m.Body)
}

func (w *Run) recordDeath(death world.Event) {
	m, cause, age := w.bodies[death.ID], death.Cause.String(), death.Body.Age
	if m == nil {
		w.totals.Visitors = slices.DeleteFunc(w.totals.Visitors, func(v Visitor) bool { return v.Body == death.ID })
		return
	}
	stage := m.Creature.Stage()
	if stage == genome.Dead { // which is no stage of life, but the leaving of the last
		if stage--; death.Cause == world.ByChemistry {
			cause, w.senesced = population.Senescence, append(w.senesced, m.Body)
		}
	}
	w.remove(m)
	for _, t := range []*tally{&w.totals.Today, &w.totals.Total} {
		t.Deaths.Add(cause, 1)
		t.StepsLived += int64(age)
	}
	w.genes.recordDeath(m.variants, population.Lives{Count: 1, Steps: int64(age), Offspring: int64(m.Offspring)})
	w.totals.BestParents.consider(m.Profile)
	w.records.Deaths = append(w.records.Deaths, population.Death{ID: m.ID, Step: w.now(), Cause: cause, Stage: stage, Offspring: m.Offspring, Killer: m.killer})
}

// Senesced reports whether a body died in the last Step because its genes' last stage of life had ended.
func (w *Run) Senesced(body world.ID) bool { return slices.Contains(w.senesced, body) }
