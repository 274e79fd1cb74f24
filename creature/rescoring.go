package creature

import "savannah/world"

// cellLean is what one will cell added to each action's score.
type cellLean struct {
	willCell
	added scores
}

// leansByCell shares out the last choice's biases, by scoring it again with each will cell at rest.
func (c *Creature) leansByCell() (leans []cellLean) {
	if c.condition.Biases == (scores{}) {
		return nil
	}
	twin := c.Clone()
	rescore := twin.findRescoring(c.condition.Biases)
	if rescore == nil {
		return nil
	}
	for _, cell := range c.willCells() {
		state := &twin.states[cell.Lobe][cell.Index]
		was, lean := *state, cellLean{cell, c.condition.Biases}
		*state = c.restOf(cell)
		for action, bias := range rescore() {
			lean.added[action] -= bias
		}
		*state, leans = was, append(leans, lean)
	}
	return leans
}

func (c *Creature) restOf(cell willCell) uint8 {
	if c.hasWill() {
		return c.brain.Lobe(int(cell.Lobe)).Rest()
	}
	return c.expressed.decisionRest
}

// findRescoring finds a sighting and a heading that give these biases, and returns a way to
// score them again. A creature does not keep what it saw, and there are few to try.
func (c *Creature) findRescoring(biases scores) func() scores {
	var senses world.Senses
	// Whatever it was not futile to use was in reach.
	for _, thing := range &things {
		if thing.useVerb != Idle && biases[thing.use] != futileBias {
			senses.Levels[thing.fields[0].Here()] = 1
		}
	}
	for _, seen := range [...]sighting{{away: 1}, {here: 1}, {here: 1, away: 1}, {}} {
		for try := range 2 * world.Directions * world.Directions {
			seen.noun, seen.toward = c.condition.Attended, world.Direction(try%world.Directions)
			c.condition.Heading = world.Direction(try / world.Directions % world.Directions)
			senses.Levels[world.Courted] = uint8(try / world.Directions / world.Directions)
			if c.scoreActions(&senses, seen); c.condition.Biases == biases {
				return func() scores {
					c.scoreActions(&senses, seen)
					return c.condition.Biases
				}
			}
		}
	}
	return nil
}
