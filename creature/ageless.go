package creature

import (
	"savannah/genome"
	"savannah/world"
)

// Ageless is a creature that lives and learns but grows no older, because the
// chemicals that end its stages of life are held where they were.
type Ageless struct {
	*Creature
	held []genome.Dose // each such chemical, with its level
	coat world.Colour
}

// HoldAge stops the creature's ageing for as long as it acts through the result.
func (c *Creature) HoldAge() Ageless {
	a := Ageless{Creature: c, coat: c.Colour()}
	for stage := range c.condition.Stage + 1 {
		for _, r := range c.genome.Express(c.condition.Sex, stage).Receptors {
			if r.Locus.Organ == genome.BodyOrgan && r.Locus.Tissue == genome.SomaticTissue && r.Locus.Site == uint8(c.condition.Stage) {
				a.held = append(a.held, genome.Dose{Chemical: r.Chemical, Amount: c.chemistry.Levels[r.Chemical]})
			}
		}
	}
	return a
}

// Act is the creature's own, less the ageing.
func (a Ageless) Act(s *world.Senses) world.Action {
	action := a.Creature.Act(s)
	a.UndoAgeing()
	return action
}

// UndoAgeing takes back the ageing of a step that the creature made by itself.
func (a Ageless) UndoAgeing() {
	for _, dose := range a.held {
		a.chemistry.Levels[dose.Chemical] = dose.Amount
	}
}

// Clone returns a clone that is held at the same age.
func (a Ageless) Clone() Ageless { return Ageless{a.Creature.Clone(), a.held, a.coat} }

// Colour is the creature's own, read from its genes once and not for each scene that it enters.
func (a Ageless) Colour() world.Colour { return a.coat }
