package creature

import (
	"math"
	"math/bits"

	"savannah/genome"
	"savannah/world"
)

// scores holds the brain's preference for each action.
type scores [world.ActionCount]int16

// Choose is the end of Act: it turns the brain's state into the step's action, deed and speech.
func (c *Creature) Choose(s *world.Senses) world.Action {
	c.develop()
	shifted := c.attend()
	it := locate(s, c.now.It, c.now.Heading)
	var action world.Action
	var deed Deed
	var talkative bool
	if len(c.plan.bound.actions) > 0 {
		talkative = c.lean(Speak) > talkativeLean
		c.score(s, it)
		action = c.involuntary(c.best())
		if deed = deedOf(action, it); int(deed.Verb) >= c.meanings.Verbs || int(deed.Noun) >= c.meanings.Nouns {
			deed = Deed{} // only a later tag has cells for it
		}
		c.own(deed)
	} else {
		if shifted {
			clear(c.states[genome.DecisionLobe])
			clear(c.outputs[genome.DecisionLobe])
		}
		action, deed = c.obey(s, it)
		action, talkative = c.involuntary(action), deed.Verb == Speak
	}
	c.now.Action = action
	if kind, d, directed := action.Split(); directed && kind != world.Look {
		c.now.Heading = d
	}
	c.feelDeed(deed)
	c.speak(&s.Heard, talkative)
	c.now.Age++
	return action
}

// talkativeLean is how far above rest the verb "speak" must be. Speech takes
// no step, so it does not compete with actions.
const talkativeLean = 16

// obey is the choice of a Creatures 1 brain: the winning verb, done to the attended thing.
func (c *Creature) obey(s *world.Senses, it sighting) (world.Action, Deed) {
	cell, level := strongest(c.outputs[genome.DecisionLobe][:c.meanings.Verbs])
	if level == 0 {
		return world.Rest, Deed{}
	}
	deed := Deed{Verb: Verb(cell)}
	if deed.Verb != c.now.Deed.Verb {
		c.states[genome.DecisionLobe][c.now.Deed.Verb] = 0
	}
	action, possible := meaning(deed.Verb, it, s)
	if objectVerbs&(1<<deed.Verb) != 0 {
		deed.Noun = it.noun
		if !possible {
			c.stimulate(genome.EventDisappointed, Nothing, 255)
			c.states[genome.DecisionLobe][deed.Verb] = 0
		}
	}
	return action, deed
}

// objectVerbs are those that need an attended thing.
const objectVerbs = 1<<Push | 1<<Pull | 1<<Stop | 1<<Approach | 1<<Flee | 1<<Get | 1<<Eat | 1<<Drink | 1<<Look

func (c *Creature) barredVerbs() uint64 {
	barred := uint64(1 << Rest)
	if c.now.It == Nothing {
		barred = objectVerbs
	}
	return barred | (1<<c.meanings.Verbs - 1<<c.meanings.ChosenVerbs)
}

// score is the choice of a brain with cells bound to actions. Each verb adds
// its cell's distance from rest to the action that it means.
func (c *Creature) score(s *world.Senses, it sighting) {
	c.now.Scores = scores{}
	for _, r := range c.plan.bound.actions {
		for i, level := range c.outputs[r.lobe][r.cell : r.cell+r.count] {
			c.now.Scores[int(r.first)+i] += int16(level)
		}
	}
	c.now.Biases = scores{}
	for verb := range Verb(c.meanings.Verbs) {
		lean := c.lean(verb)
		if lean == 0 {
			continue
		}
		action, possible := meaning(verb, it, s)
		// Dislike of using a thing is no dislike of walking its way.
		if !possible || lean < 0 && action < world.MoveFast && verb != Approach && objectVerbs&(1<<verb) != 0 {
			continue
		}
		c.now.Scores[action] += lean
		c.now.Biases[action] += lean
	}
}

func (c *Creature) lean(verb Verb) int16 {
	return int16(c.states[genome.DecisionLobe][verb]) - int16(c.plan.decisionRest)
}

// best is the action with the top score, of those that the genome's tag has; ties are drawn by lot.
func (c *Creature) best() world.Action {
	for lacked := ^c.plan.actions & (1<<world.ActionCount - 1); lacked != 0; lacked &= lacked - 1 {
		c.now.Scores[bits.TrailingZeros64(lacked)] = math.MinInt16
	}
	top, tied := c.now.Scores[0], uint64(0)
	for _, score := range &c.now.Scores {
		top = max(top, score)
	}
	for action, score := range &c.now.Scores {
		if score == top {
			tied |= 1 << action
		}
	}
	if count := bits.OnesCount64(tied); count > 1 {
		for range c.rng.Uint64() % uint64(count) {
			tied &= tied - 1
		}
	}
	return world.Action(bits.TrailingZeros64(tied))
}

// own tells the brain what the body really did, through the outputs that its
// rules see next tick, so that credit goes to the deed and not to the wish.
func (c *Creature) own(deed Deed) {
	if !c.wholeBrain() {
		return // stand-in cells are not saved, so they must stay blank
	}
	verbs := c.outputs[genome.DecisionLobe]
	clear(verbs)
	verbs[deed.Verb] = 255
	nouns := c.outputs[genome.AttentionLobe]
	clear(nouns)
	nouns[deed.Noun] = 255
}

// strongest finds the first of the highest levels.
func strongest(levels []uint8) (index int, level uint8) {
	for i, l := range levels {
		if l > level {
			index, level = i, l
		}
	}
	return index, level
}
