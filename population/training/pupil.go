package training

import (
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/world"
)

// Pupil is a creature in class, where it does not age. A pupil and its copies share
// one stage, so one goroutine at a time may use them. Once something has gone wrong
// they do nothing more, and Class.Each reports it.
type Pupil struct {
	creature creature.Ageless
	name     string
	body     world.Body // that it is given in each scene, but for its needs
	luck     rand.PCG   // a copy that is put through the same things meets the same stagings
	*classroom

	// Touches counts the drills in which it did a deed that was due a touch.
	Touches int
	// DiedAtHome is set if it died between lessons. It carries on as it last was.
	DiedAtHome bool
}

// Creature is the pupil's creature, with all that it has learned.
func (p *Pupil) Creature() *creature.Creature { return p.creature.Creature }

// Name is what the pupil is called.
func (p *Pupil) Name() string { return p.name }

// Copy returns a twin of the pupil as it is now.
func (p *Pupil) Copy() *Pupil {
	twin := *p
	twin.creature = p.creature.Clone()
	return &twin
}

// Phase is a part of a course. Its drills come first, then its days, then old age.
type Phase struct {
	Drills []Drill
	Times  int  // rounds, in each of which every drill is given once, in a shuffled order
	Days   int  // alone in the garden, followed by a save and a reload
	OldAge bool // it then lives in the garden until a quarter of its life is left
}

// Attend takes the pupil through a phase.
func (p *Pupil) Attend(phase Phase) { p.attend(phase, false) }

// Observe is Attend for an untrained twin, which gets the stagings and the guidance but
// none of the touches.
func (p *Pupil) Observe(phase Phase) { p.attend(phase, true) }

func (p *Pupil) attend(phase Phase, withheld bool) {
	for range phase.Times {
		order := slices.Clone(phase.Drills)
		p.chance().Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for i := 0; i < len(order) && p.open(); i++ {
			var done bool
			if done, p.fault = p.drill(order[i], withheld, p.chance()); done && order[i].Touch != Ignore {
				p.Touches++
			}
		}
	}
	if phase.Days > 0 && p.open() {
		p.fault = p.spendDays(phase.Days)
	}
	if phase.OldAge && p.open() {
		p.fault = p.growOld()
	}
}

// chance is a stream of its own, so that twins stay in step however much each draws from it.
func (p *Pupil) chance() *rand.Rand { return rand.New(rand.NewPCG(p.luck.Uint64(), 0)) }

// Taken counts how many of so many opportunities for a lesson the pupil takes. Copies
// take them, so the pupil itself is unchanged.
func (p *Pupil) Taken(l Lesson, opportunities int, seed uint64) (taken int) {
	for i := 0; i < opportunities && p.open(); i++ {
		rng := rand.New(rand.NewPCG(seed, uint64(i)))
		twin := p.Copy()
		twin.creature.Reseed(rng.Uint64())
		var o *opportunity
		if o, p.fault = twin.offer(l, false, rng); p.fault != nil {
			break
		}
		if o.taken() {
			taken++
		}
		p.fault = o.err
	}
	return taken
}
