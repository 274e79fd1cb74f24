package population

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// MaxName is the most characters in a creature's name.
const MaxName = 40

// Member is a living creature of a Wild. It is for reading, between steps.
type Member struct {
	Specimen
	MotherName, FatherName string // as they were at its conception
	Body                   world.ID
	Creature               *creature.Creature

	variants []variantID
	earlier  int // of its generations, those that passed in other runs
}

// Members are the living, the eldest first. The slice is good until the next change.
func (w *Wild) Members() []*Member { return w.living }

// Member finds a living creature, or returns nil.
func (w *Wild) Member(id ID) *Member {
	if at, alive := w.place(id); alive {
		return w.living[at]
	}
	return nil
}

// Inhabitant finds the creature that lives in a body, or returns nil.
func (w *Wild) Inhabitant(body world.ID) *Member { return w.bodies[body] }

func (w *Wild) place(id ID) (int, bool) {
	return slices.BinarySearchFunc(w.living, id, func(m *Member, id ID) int { return cmp.Compare(m.ID, id) })
}

// Rename gives a living creature another name.
func (w *Wild) Rename(id ID, name string) error {
	m := w.Member(id)
	if m == nil {
		return fmt.Errorf("creature %d is not alive", id)
	}
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	m.Name, w.chronicle.Namings = name, append(w.chronicle.Namings, Naming{id, name})
	return nil
}

func cleanName(name string) (string, error) {
	switch name = strings.TrimSpace(name); {
	case name == "" || utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("a name must have from 1 to %d characters", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", errors.New("a name must be one line of plain text")
	}
	return name, nil
}

// enrol enters a creature whose body is in the world.
func (w *Wild) enrol(m *Member, parent likeness, mutations []mutation, ancestry []Ancestor) {
	w.ledger.LastID = next(w.island, w.ledger.LastID)
	m.ID, m.Born, m.Genome, m.Sex = w.ledger.LastID, w.now(), m.Creature.Genome(), m.Creature.Sex()
	m.Species = w.ledger.Species.place(&m.Specimen, parent, &w.plan, w.island, &w.chronicle)
	birth := Birth{Pedigree: m.Pedigree, Looks: m.Genome.Looks(m.Sex), Ancestry: ancestry}
	for _, fresh := range mutations {
		birth.Mutations = append(birth.Mutations, fresh.Change)
		if !fresh.silent {
			m.variants = append(m.variants, w.genes.arise(fresh.Mutation, fresh.Change, &m.Pedigree))
		}
	}
	w.living, w.bodies[m.Body] = append(w.living, m), m
	w.chronicle.Births = append(w.chronicle.Births, birth)
}

// forget strikes a creature from the living, once its body has left the world.
func (w *Wild) forget(m *Member) {
	at, _ := w.place(m.ID)
	w.living = slices.Delete(w.living, at, at+1)
	delete(w.bodies, m.Body)
}

func (w *Wild) bury(death world.Event) {
	m, cause, age := w.bodies[death.ID], death.Cause.String(), death.Body.Age
	if m == nil {
		w.ledger.Visitors = slices.DeleteFunc(w.ledger.Visitors, func(v Visitor) bool { return v.Body == death.ID })
		return
	}
	if death.Cause == world.ByChemistry && m.Creature.Stage() == genome.Dead {
		cause = "senescence" // its genes' last stage, as opposed to the wear of "old-age"
	}
	w.forget(m)
	for _, t := range []*tally{&w.ledger.Today, &w.ledger.Total} {
		t.Deaths.Add(cause, 1)
		t.StepsLived += int64(age)
	}
	w.genes.bury(m.variants, Lives{1, int64(age), int64(m.Offspring)})
	w.ledger.Hall.consider(m.Specimen)
	w.chronicle.Deaths = append(w.chronicle.Deaths, Death{m.ID, w.now(), cause, m.Creature.Stage(), m.Offspring})
}
