package training

import (
	"errors"
	"math/rand/v2"

	"savannah/world"
)

// Touch is what follows a deed.
type Touch uint8

// The touches, in the order in which they are reported.
const (
	Pet Touch = iota
	Slap
	// Say says the drill's word in place of a touch.
	Say
	// Sicken brings sickness long after the deed, with no hand and no guidance.
	Sicken
	// Ignore stages the lesson once, and lets the deed go unrewarded.
	Ignore
	// Pair says the drill's word and then pets, whatever the pupil is doing. It has no lesson.
	Pair
	// Test is for a lesson that is measured and never staged in class.
	Test
)

func (t Touch) String() string {
	return [...]string{"pet", "slap", "say", "sicken", "ignore", "pair", "test"}[t]
}

// Drill is a lesson with what follows its deed.
type Drill struct {
	Touch  Touch
	Lesson Lesson
	Word   string // for Say and Pair
}

// Of is the drill that follows a lesson's deed with the touch.
func (t Touch) Of(l Lesson) Drill { return Drill{Touch: t, Lesson: l} }

const (
	// longestDelay is a person's two seconds, at four steps a second.
	longestDelay = 8
	// attempts is how many stagings a drill may take to get the deed done once.
	attempts = 6
	// afterSteps lets the touch sink in where it was given; restSteps part one drill from the next.
	afterSteps, restSteps = 4, 32

	// Sickness comes so many steps after the deed, and costs what a toxic fruit does on average.
	sicknessSteps, sicknessDamage = 100, 0.2 * world.One
)

func (d Drill) check(valley bool) error {
	var wordErr error
	if d.Touch == Say || d.Touch == Pair {
		wordErr = CheckWord(d.Word)
	}
	if d.Touch == Pair {
		return wordErr
	}
	return errors.Join(wordErr, d.Lesson.Check(valley))
}

// drill stages a lesson until its deed is done, with guidance after the first try, and
// then gives the touch, unless it is withheld. It reports whether the deed was done.
func (p *Pupil) drill(d Drill, withheld bool, rng *rand.Rand) (done bool, err error) {
	tries := attempts
	switch d.Touch {
	case Pair:
		d.Lesson, tries = Lesson{Cues: []Cue{Hears(d.Word)}}, 1
	case Ignore:
		tries = 1
	}
	for try := 0; try < tries && !done; try++ {
		o, err := p.offer(d.Lesson, try > 0 && d.Touch != Sicken, rng)
		if err != nil {
			return false, err
		}
		if done = o.taken(); done {
			o.follow(d, withheld, rng.IntN(longestDelay+1))
		}
		if o.err != nil {
			return false, o.err
		}
	}
	err = p.stage.Set(Lesson{}.scene(p.body, rng), rng.Uint64(), p.creature)
	for i := 0; i < restSteps && err == nil; i++ {
		p.stage.Step()
	}
	return done, err
}

// follow gives what follows the deed, after a delay.
func (o *opportunity) follow(d Drill, withheld bool, delay int) {
	o.withdrawTemptations()
	if d.Touch == Sicken {
		if delay = sicknessSteps; !withheld {
			o.stage.Poison(sicknessSteps, sicknessDamage)
		}
	}
	o.wait(delay)
	switch {
	case withheld:
	case d.Touch == Pet || d.Touch == Pair:
		o.gesture(world.Gesture{Kind: world.HandPet})
	case d.Touch == Slap:
		o.gesture(world.Gesture{Kind: world.HandSlap})
	case d.Touch == Say:
		o.gesture(world.Gesture{Kind: world.HandSay, Words: [2]world.Word{{Text: d.Word}}})
	}
	o.wait(afterSteps)
}
