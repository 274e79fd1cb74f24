package training

import (
	"errors"
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/world"
)

const (
	// window is the steps within which a deed, or the next of a chain, must be done.
	window = 10
	// settleSteps lets drives catch up with a staged body before the things appear.
	settleSteps = 8
	// repeatSteps part one saying of a word from the next: a second of play.
	repeatSteps = 4
)

// opportunity is one fresh staging of a lesson.
type opportunity struct {
	*Pupil
	lesson Lesson
	things []creature.Noun // by prop
	call   world.Gesture   // says the lesson's words, if it has any
	guided bool
	err    error // from any gesture
}

// offer stages a lesson. The pupil first spends a moment in the scene without its props.
func (p *Pupil) offer(l Lesson, guided bool, rng *rand.Rand) (*opportunity, error) {
	o := &opportunity{Pupil: p, lesson: l, call: p.call(l, rng), guided: guided}
	scene := l.scene(p.body, rng)
	bare := scene
	bare.Props = nil
	if err := p.stage.Set(bare, rng.Uint64(), p.creature); err != nil {
		return nil, err
	}
	o.wait(settleSteps - 1)
	if guided {
		o.gesture(o.call) // the first step of the window is taken by the command
	}
	o.wait(1)
	o.things = l.things()
	return o, p.stage.Set(scene, rng.Uint64(), p.creature)
}

func (o *opportunity) wait(steps int) {
	for range steps {
		o.stage.Step()
	}
}

// taken runs the staging until the deeds are done in order, or one is done out of
// its turn, or a window closes.
func (o *opportunity) taken() bool {
	var onlookers [MostLinks]onlooker
	var places [MostLinks]world.Point
	deeds := o.lesson.Deeds
	for step, link, began := 0, 0, 0; step-began < window; step++ {
		for i := link; i < len(deeds); i++ {
			if onlookers[i].deed = deeds[i]; !deeds[i].Plain() {
				var there bool
				if places[i], there = o.stage.Prop(slices.Index(o.things, deeds[i].Thing)); !there {
					return false
				}
			}
		}
		o.speak(step, step-began, link)
		o.stage.Step()
		body, alive := o.stage.Actor()
		if !alive || len(deeds) == 0 {
			return alive
		}
		for i := link + 1; i < len(deeds); i++ {
			if onlookers[i].sees(body, places[i]) {
				return false
			}
		}
		if onlookers[link].sees(body, places[link]) {
			if link, began, onlookers = link+1, step+1, [MostLinks]onlooker{}; link == len(deeds) {
				return true
			}
		}
	}
	return false
}

// withdrawTemptations takes away food, water and a mate once the deed is done, since
// their own rewards would otherwise teach more than the touch.
func (o *opportunity) withdrawTemptations() {
	for i, thing := range o.things {
		switch thing {
		case creature.Fruit, creature.Cereal, creature.Prey, creature.Water:
			o.stage.Withdraw(i)
		case creature.OtherCreature:
			if slices.Contains(o.lesson.Deeds, Deed{Court, thing}) {
				o.stage.Withdraw(i)
			}
		}
	}
}

// gesture makes one at the pupil and puts the hand back: out of sight, unless it is staged.
func (o *opportunity) gesture(g world.Gesture) {
	body, alive := o.stage.Actor()
	if !alive || g.Kind == world.HandMove {
		return
	}
	back := world.Gesture{Kind: world.HandLeave}
	if hand := slices.Index(o.things, creature.Hand); hand >= 0 {
		back.Kind = world.HandMove
		back.At, _ = o.stage.Prop(hand)
	}
	g.Target = body.ID
	o.err = errors.Join(o.err, o.stage.Apply(g), o.stage.Apply(back))
}
