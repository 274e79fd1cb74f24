package training

import (
	"errors"
	"math/rand/v2"

	"savannah/creature"
	"savannah/world"
)

// Touch is what the hand does when it sees the deed.
type Touch uint8

// The touches. An untrained twin gets Nothing.
const (
	Nothing Touch = iota
	Pet
	Slap
)

const (
	// longestDelay is a person's two seconds, at four steps a second.
	longestDelay = 8
	// attempts is how many stagings a lesson may take to get the deed done once.
	attempts = 6
	// afterSteps lets the touch sink in where it was given; restSteps part one lesson from the next.
	afterSteps, restSteps = 4, 32
)

// Teach gives one lesson: it stages the deed, coaxes with words if the creature
// does not do it unasked, and touches it a person's delay after it does. It
// reports whether the creature did the deed at all.
func (course Course) Teach(c *creature.Creature, touch Touch, seed uint64) (done bool, err error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for attempt := 0; attempt < attempts && !done && err == nil; attempt++ {
		// A thirsty creature drinks as soon as it reaches water, and would take a
		// late touch to be for that. So only a deed that needs a need is given one.
		body := satedBody(c)
		if uses(course.Deed) {
			body = needyBody(c, course.Deed.Noun, rng)
		}
		var o opportunity
		if o, err = course.stage(c, body, rng); err != nil {
			return false, err
		}
		if attempt > 0 {
			err = o.prompt(c)
		}
		if done = o.taken(); done {
			err = errors.Join(err, o.touchAfter(rng.IntN(longestDelay+1), touch))
		}
	}
	return done, errors.Join(err, course.idle(c, satedBody(c), restSteps, rng))
}

// prompt says the deed in the creature's own words. The hand shows what they
// mean as it speaks, so a creature that had none learns the plain ones.
func (o opportunity) prompt(c *creature.Creature) error {
	say := world.Gesture{Kind: world.HandSay, At: o.Places[0]}
	for i, meaning := range [...]string{o.deed.Verb.String(), o.deed.Noun.String()} {
		say.Words[i] = world.Word{Text: meaning, Shown: meaning}
		for _, entry := range c.Vocabulary() {
			if entry.Meaning == meaning && entry.Known() {
				say.Words[i].Text = entry.Word
			}
		}
	}
	return o.gesture(say)
}

func (o opportunity) touchAfter(delay int, touch Touch) (err error) {
	for range delay {
		o.Step()
	}
	if _, alive := o.Body(o.ID); alive && touch != Nothing {
		err = o.gesture(world.Gesture{Kind: [...]world.GestureKind{Pet: world.HandPet, Slap: world.HandSlap}[touch], Target: o.ID})
	}
	for range afterSteps {
		o.Step()
	}
	return err
}

// gesture makes one and puts the hand back: out of sight, unless it is the thing staged.
func (o opportunity) gesture(g world.Gesture) error {
	back := world.Gesture{Kind: world.HandLeave}
	if o.deed.Noun == creature.Hand {
		back = world.Gesture{Kind: world.HandMove, At: o.Places[0]}
	}
	return errors.Join(o.Apply(g), o.Apply(back))
}

// LiveAlone leaves a creature in the safe garden, or the valley, for some days,
// and returns it as it would be after a save and a reload. It reports whether
// the creature lived that long.
func (course Course) LiveAlone(c *creature.Creature, days int, seed uint64) (reloaded *creature.Creature, alive bool, err error) {
	name := "garden"
	if course.Valley {
		name = "valley"
	}
	home, err := world.Named(name)
	if err != nil {
		return nil, false, err
	}
	w, _, err := world.NewLone(home, seed, c)
	if err != nil {
		return nil, false, err
	}
	for step := 0; step < days*world.DaySteps && w.Population() > 0; step++ {
		w.Step()
	}
	reloaded, err = creature.Restore(c.Genome(), c.State())
	return reloaded, w.Population() > 0, err
}
