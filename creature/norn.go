package creature

import (
	"savannah/genome"
	"savannah/world"
)

// IsNorn implements world.Norn: it reports whether the genome is an untagged Creatures 1 genome.
func (c *Creature) IsNorn() bool { return !c.meanings.Savannah() }

// SetTended implements world.Norn. It is not saved, since the world says it again at every step.
func (c *Creature) SetTended(tended bool) { c.tended = tended }

// patsInAPet makes up for the game's pat, which is an eighth as strong as its slap.
const patsInAPet = 8

// adaptEvents fits a norn's chemistry to the garden.
func (c *Creature) adaptEvents(s *world.Senses) {
	if pet := s.Levels[world.Petted]; pet > 0 {
		for range patsInAPet - 1 {
			c.stimulate(genome.EventHandPats, Hand, pet)
		}
	}
	// Lives are so much shorter here that this hormone of pregnancy would outlast a mother's fertile days.
	if s.Levels[world.Pregnant] == 0 {
		c.chemistry.Levels[genome.Gonadotrophin] = 0
	}
}

// Three of the game's verbs use a thing alike here, and those and a fourth walk to it alike.
const (
	usingVerbs   = 1<<Push | 1<<Pull | 1<<Get
	walkingVerbs = usingVerbs | 1<<Approach
)

// takeTime gives a deed in the garden the length that the game's scripts gave it, so that
// it is still what the brain is doing when a pet or a slap arrives.
func (c *Creature) takeTime(action world.Action, deed Deed, attended sighting, s *world.Senses) (world.Action, Deed) {
	switch last := c.condition.Action; {
	case c.isBusy(action, deed, s):
		action, deed = world.Rest, c.condition.LastDeed
		if last == world.Sleep || last == world.Freeze {
			action = last
		}
	case action == world.Rest && attended.noun == Nothing && c.condition.Gamete:
		return c.stroll(), deed
	case action == world.Rest || deed.Noun != Nothing && !attended.seen():
		return action, deed // nobody would see it do anything
	default:
		c.condition.LastDeed, c.condition.LastDeedAge = deed, c.condition.Age
		if _, _, walks := action.Split(); walks && walkingVerbs&(1<<deed.Verb) != 0 {
			c.condition.LastDeed.Verb = Approach
		}
	}
	c.feedBackAlike(c.condition.LastDeed.Verb)
	return action, deed
}

// stroll takes the place of standing about for one that is fertile. The game's norns saw
// a screen's width, and these see three squares, so they would never meet.
func (c *Creature) stroll() world.Action {
	if c.condition.Age%deedSteps == 0 {
		return world.Move.Toward(world.Direction(c.rng.Uint64() % world.Directions))
	}
	return world.Move.Toward(c.condition.Heading)
}

// isBusy reports whether the last deed still takes the place of the next. A courtship may
// go on to mating, and an approach is over only on arrival, when it may go on to use the thing.
func (c *Creature) isBusy(next world.Action, deed Deed, s *world.Senses) bool {
	switch last := c.condition.LastDeed; {
	case c.condition.Age-c.condition.LastDeedAge > deedSteps || next == world.Mate:
		return false
	case last.Verb == Approach:
		uses := deed.Noun == last.Noun && (next == world.Court || next != world.Rest && next == deed.Noun.Use())
		return last.Noun != Nothing && inReach(last.Noun, s) && !uses
	default:
		return last.Verb != Idle && last.Verb != West && last.Verb != East
	}
}

// feedBackAlike gives the credit to every verb that would have done the same, or else
// one that was slapped for pushing fruit would pull it.
func (c *Creature) feedBackAlike(done Verb) {
	if !c.hasFixedLobes() {
		return // stand-in cells are not saved, so they must stay blank
	}
	alike := uint64(1) << done
	if done == Approach {
		alike = walkingVerbs
	} else if alike&usingVerbs != 0 {
		alike = usingVerbs
	}
	for verb := range c.meanings.Verbs {
		c.outputs[genome.DecisionLobe][verb] = levelIf(alike&(1<<verb) != 0)
	}
}
