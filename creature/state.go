package creature

import (
	"errors"
	"fmt"
	"slices"

	"savannah/biochem"
	"savannah/brain"
	"savannah/genome"
	"savannah/world"
)

// State is all that a creature holds beyond its genome. It has only exported
// fields, for any encoder.
type State struct {
	Condition Condition     `msgpack:"Condition"`
	Random    []byte        `msgpack:"Random"`
	Brain     brain.State   `msgpack:"Brain"`
	Chemistry biochem.State `msgpack:"Chemistry"`
}

// State returns a copy of the creature's state.
func (c *Creature) State() State {
	random, _ := c.rng.MarshalBinary() // a PCG never fails to marshal
	return State{c.condition.clone(), random, c.brain.State(), c.chemistry.State()}
}

// Restore remakes a creature from its genome and a State.
func Restore(g *genome.Genome, s State) (*Creature, error) {
	if !s.Condition.valid(g) {
		return nil, errors.New("the creature's condition holds a value out of range")
	}
	c := grow(g, s.Condition.Sex, s.Condition.Stage, 0)
	if err := errors.Join(c.rng.UnmarshalBinary(s.Random), c.brain.Restore(s.Brain), c.chemistry.Restore(s.Chemistry)); err != nil {
		return nil, fmt.Errorf("the creature's state does not fit its genome: %w", err)
	}
	c.condition = s.Condition.clone()
	c.updateUpkeep() // its dendrites are not as many as those just grown
	return c, nil
}

// Clone returns a creature that will behave just as c would, until it is reseeded.
func (c *Creature) Clone() *Creature {
	twin := &Creature{genome: c.genome, meanings: c.meanings, brain: c.brain.Clone(), rng: c.rng, expressed: c.expressed, condition: c.condition.clone()}
	twin.findCells()
	twin.chemistry = c.chemistry.Clone((*loci)(twin))
	return twin
}

func (c *Condition) clone() Condition {
	twin := *c
	twin.Dreams, twin.Words = slices.Clone(c.Dreams), slices.Clone(c.Words)
	twin.CueWords = slices.Clone(c.CueWords)
	return twin
}

// valid checks everything that is used as an index, or whose size is limited.
func (c *Condition) valid(g *genome.Genome) bool {
	if c.Sex != genome.Male && c.Sex != genome.Female || c.Stage > genome.Dead ||
		c.Heading >= world.Directions || int(c.Action) >= world.ActionCount ||
		int(max(c.Deed.Verb, c.LastDeed.Verb, c.Credit.Verb)) >= g.Meanings().Verbs ||
		int(max(c.Attended, c.Deed.Noun, c.LastDeed.Noun, c.Credit.Noun)) >= g.Meanings().Nouns ||
		len(c.Dreams) > InstinctQueue || !c.Words.valid() || len(c.CueWords) > cueWordCells ||
		slices.ContainsFunc(c.CueWords, func(w CueWord) bool { return len(w.Text) > world.MaxWordBytes }) {
		return false
	}
	for _, waiting := range c.Dreams {
		if !hasInstinct(g, c.Sex, waiting) {
			return false
		}
	}
	return true
}

func hasInstinct(g *genome.Genome, sex genome.Sex, instinct genome.Instinct) bool {
	for stage := range genome.Dead {
		if slices.Contains(g.Express(sex, stage).Instincts, instinct) {
			return true
		}
	}
	return false
}
