package population

import (
	"cmp"
	"fmt"

	"savannah/baseline"
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// kinCompared is how many of the living a newcomer's genome is compared with.
const kinCompared = 200

// Newcomer is a creature on its way into or out of a run. It needs either a
// Creature or a Genome.
type Newcomer struct {
	Name     string             // "" to be given one
	Genome   *genome.Genome     // to hatch, if there is no Creature
	Sex      genome.Sex         // of that hatchling; 0 leaves it to chance
	Creature *creature.Creature // with all that it has learned
	Body     *world.Body        // nil for a healthy one that suits its stage
	Embryo   *genome.Genome     // of the egg that Body carries
}

// Adopt puts a copy of a newcomer in one of the dens, as a creature without parents.
func (w *Wild) Adopt(n Newcomer) (*Member, error) {
	random := w.dice(arrivalDice, uint64(w.ledger.LastID+1))
	m := new(Member)
	if n.Creature != nil {
		m.Creature = n.Creature.Clone()
	} else {
		m.Creature = creature.Hatch(n.Genome, cmp.Or(n.Sex, genome.Male+genome.Sex(random.IntN(2))), random.Uint64())
	}
	name, err := cleanName(cmp.Or(n.Name, CreatureName(random, m.Creature.Sex())))
	if err != nil {
		return nil, err
	}
	m.Name, m.Origin = name, Adopted
	var kin []*genome.Genome
	for _, other := range Sample(w.living, kinCompared) {
		kin = append(kin, other.Genome)
	}
	if err := w.admit(m, n.body(m.Creature), kin); err != nil {
		return nil, err
	}
	if body, _ := w.world.Body(m.Body); body.Pregnancy.ID != 0 {
		stranger := parent{Species: m.Species, Genome: n.Embryo}
		w.nursery[body.Pregnancy.ID] = &embryo{Egg: body.Pregnancy.ID, Sex: body.Pregnancy.Sex, Mother: m.asParent(), Father: stranger, Genome: n.Embryo}
	}
	return m, nil
}

func (n *Newcomer) body(c *creature.Creature) world.Body {
	switch {
	case n.Body != nil:
		body := *n.Body
		body.Stock, body.Sex = 0, c.BodySex()
		if n.Embryo == nil {
			body.Pregnancy = world.Embryo{}
		}
		return body
	case c.Stage() == genome.Baby:
		return world.NewHatchling(c.BodySex(), world.One)
	}
	return world.NewBody(c.BodySex(), 0)
}

// Copy returns a living creature as another run can Adopt it. It stays in this one.
func (w *Wild) Copy(m *Member) Newcomer {
	body, _ := w.world.Body(m.Body)
	n := Newcomer{Name: m.Name, Genome: m.Genome, Sex: m.Sex, Creature: m.Creature.Clone(), Body: &body}
	if unborn := w.Unhatched(body.Pregnancy.ID); unborn != nil {
		n.Embryo = unborn.Genome()
	}
	return n
}

// Visitor is a hand-built mind that lives among the creatures but cannot mate
// with them. It is in no census, and it starts afresh when a run is resumed.
type Visitor struct {
	Body     world.ID
	Baseline string
}

const visitorStock = 3

// Invite adds a Visitor, by a name that baseline.Named knows, and returns its body.
func (w *Wild) Invite(name string) (world.ID, error) {
	maker, err := baseline.Named(name)
	if err != nil {
		return 0, err
	}
	body := world.NewBody(world.Male, 0)
	body.Stock = visitorStock
	id, err := w.world.Add(body, maker(w.plan.Seed+uint64(w.now())))
	if err != nil {
		return 0, fmt.Errorf("inviting %s: %w", name, err)
	}
	w.ledger.Visitors = append(w.ledger.Visitors, Visitor{id, name})
	return id, nil
}

// Visitors are the hand-built minds that are alive.
func (w *Wild) Visitors() []Visitor { return w.ledger.Visitors }
