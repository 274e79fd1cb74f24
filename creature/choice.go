package creature

import (
	"encoding/binary"
	"math"
	"math/bits"

	"savannah/genome"
	"savannah/world"
)

// scores holds the brain's preference for each action.
type scores [world.ActionCount]int16

// Choose is the end of Act: it turns the brain's state into the step's action, deed and speech.
func (c *Creature) Choose(s *world.Senses) world.Action {
	s = c.noticed(s)
	c.condition.Overlooked.countDown()
	c.updateBody()
	shifted := c.updateAttention()
	attended := locate(s, c.condition.Attended, c.condition.Heading)
	var action world.Action
	var deed Deed
	var talkative bool
	if len(c.expressed.bound.actions) > 0 {
		talkative = c.verbBias(Speak) > talkativeBias
		c.scoreActions(s, attended)
		action = c.involuntary(c.bestAction())
		if deed = deedOf(action, attended); deed.Verb >= Clean && !c.hasWill() || int(deed.Noun) >= c.meanings.Nouns {
			deed = Deed{} // its genes have no cell for it
		}
		c.feedBackDeed(deed)
	} else {
		if shifted {
			clear(c.states[genome.DecisionLobe])
			clear(c.outputs[genome.DecisionLobe])
		}
		action, deed = c.chooseByVerb(s, attended)
		if c.tended {
			action, deed = c.takeTime(action, deed, attended, s)
		}
		action, talkative = c.involuntary(action), deed.Verb == Speak
	}
	c.condition.Action = action
	if kind, d, directed := action.Split(); directed && kind != world.Look {
		c.condition.Heading = d
	}
	c.stimulateDeed(deed)
	c.speak(&s.Heard, talkative)
	c.condition.Age++
	return action
}

// talkativeBias is how far above rest the verb "speak" must be. Speech takes
// no step, so it does not compete with actions.
const talkativeBias = 16

// chooseByVerb is the choice of a Creatures 1 brain: the winning verb, done to the attended thing.
func (c *Creature) chooseByVerb(s *world.Senses, attended sighting) (world.Action, Deed) {
	cell, level := strongest(c.outputs[genome.DecisionLobe][:c.meanings.Verbs])
	if level == 0 {
		return world.Rest, Deed{}
	}
	deed := Deed{Verb: Verb(cell)}
	if deed.Verb != c.condition.Deed.Verb {
		c.states[genome.DecisionLobe][c.condition.Deed.Verb] = 0
	}
	action, possible := actionFor(deed.Verb, attended, c.condition.Heading, s)
	if objectVerbs&(1<<deed.Verb) != 0 {
		deed.Noun = attended.noun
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
	if c.condition.Attended == Nothing {
		barred = objectVerbs
	}
	return barred | (1<<c.meanings.Verbs - 1<<c.meanings.ChosenVerbs)
}

// scoreActions is the choice of a brain with cells bound to actions. Unless it has
// a will, each of the first sixteen verbs adds its cell's distance from rest to the action that it means.
func (c *Creature) scoreActions(s *world.Senses, attended sighting) {
	c.condition.Scores = scores{}
	for _, r := range c.expressed.bound.actions {
		for i, level := range c.outputs[r.lobe][r.cell : r.cell+r.count] {
			c.condition.Scores[int(r.first)+i] += int16(level)
		}
	}
	c.condition.Biases = scores{}
	if c.hasWill() {
		c.applyWill(s, attended)
		return
	}
	for verb := range Clean {
		bias := c.verbBias(verb)
		if bias == 0 {
			continue
		}
		action, possible := actionFor(verb, attended, c.condition.Heading, s)
		// Dislike of using a thing is no dislike of walking its way.
		if !possible || bias < 0 && action < world.MoveFast && verb != Approach && objectVerbs&(1<<verb) != 0 {
			continue
		}
		c.condition.Scores[action] += bias
		c.condition.Biases[action] += bias
	}
}

func (c *Creature) verbBias(verb Verb) int16 {
	return int16(c.states[genome.DecisionLobe][verb]) - int16(c.expressed.decisionRest)
}

// bestAction is the action with the top score, of those that the genome's tag has; ties are drawn by lot.
func (c *Creature) bestAction() world.Action {
	for lacked := ^c.expressed.actions & (1<<world.ActionCount - 1); lacked != 0; lacked &= lacked - 1 {
		c.condition.Scores[bits.TrailingZeros64(lacked)] = math.MinInt16
	}
	all, top, tied := &c.condition.Scores, int32(math.MinInt16), uint64(0)
	for i := 0; i < len(all)-1; i += 2 {
		top = max(top, max(int32(all[i]), int32(all[i+1])))
	}
	top = max(top, int32(all[len(all)-1]))
	for action := len(all) - 1; action >= 0; action-- {
		tied += tied + uint64(uint32(top-int32(all[action])-1)>>31) // 1 if it is the top, without a branch
	}
	if count := bits.OnesCount64(tied); count > 1 {
		for range c.rng.Uint64() % uint64(count) {
			tied &= tied - 1
		}
	}
	return world.Action(bits.TrailingZeros64(tied))
}

// feedBackDeed tells the brain what the body really did, through the outputs that its
// rules see next tick, so that credit goes to what was done and not to what was wanted.
func (c *Creature) feedBackDeed(deed Deed) {
	if !c.hasFixedLobes() {
		return // stand-in cells are not saved, so they must stay blank
	}
	verbs := c.outputs[genome.DecisionLobe]
	clear(verbs)
	verbs[deed.Verb] = 255
	nouns := c.outputs[genome.AttentionLobe]
	clear(nouns)
	nouns[deed.Noun] = 255
}

// strongest finds the first of the highest levels, of up to 256.
func strongest(levels []uint8) (index int, level uint8) {
	best, i := 255, 0 // a level, above its distance from the end
	for ; i+8 <= len(levels); i += 8 {
		if word := binary.LittleEndian.Uint64(levels[i:]); word != 0 {
			place, level := world.StrongestOfEight(word)
			best = max(best, int(level)<<8|(255-i-place))
		}
	}
	for ; i < len(levels); i++ {
		best = max(best, int(levels[i])<<8|(255-i))
	}
	return 255 - best&255, uint8(best >> 8)
}
