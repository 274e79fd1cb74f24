package lab

import (
	"context"
	"errors"
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/training"
)

const (
	classSeed     = 1
	classSize     = 4
	classLessons  = 8
	opportunities = 40 // for each pupil and each twin
	// leastEffect is the least that a course must move the share of opportunities taken.
	leastEffect = 0.1
	// leastRoom is how far a habit must be free to move for its failure to count.
	leastRoom = 0.3
)

// deeds are taught in turn until one answers or has room to, for a habit may already be at its limit.
var deeds = [...]string{"eat fruit", "approach toy", "drink water"}

// touch is one thing that the hand can do, and what should come of it.
type touch struct {
	training.Touch
	name            string
	direction       float64
	event           uint8
	chemical        genome.Chemical
	useless, untrue Fault
}

var touches = [...]touch{
	{training.Pet, "pets", +1, genome.EventHandPats, genome.Reward, IgnoresPets, PetsPunish},
	{training.Slap, "slaps", -1, genome.EventHandSlaps, genome.Punishment, IgnoresSlaps, SlapsReward},
}

func lessonDefects(g *genome.Genome) (defects []Defect, err error) {
	adults, pupils := training.Adults(g, 0), make([]*creature.Creature, classSize)
	for i, seed := range population.Seeds(classSeed, classSize) {
		pupils[i] = adults(i, seed)
	}
	for _, touch := range touches {
		d, err := touch.try(pupils)
		if errors.Is(err, training.ErrDiedInClass) {
			return nil, nil // the garden tells of that
		} else if err != nil {
			return nil, err
		}
		if d.Fault != "" {
			d.Diagnosis = (&tracer{life: newLife(pupils[0])}).stimulus(touch.event, touch.chemical)
			defects = append(defects, d)
		}
	}
	return defects, nil
}

// try gives the zero Defect if the touch moves a habit the right way.
func (touch touch) try(pupils []*creature.Creature) (d Defect, err error) {
	for _, deed := range deeds {
		shares, err := touch.teach(pupils, deed)
		effect := touch.direction * (shares.Trained - shares.Control)
		if err != nil || effect >= leastEffect {
			return Defect{}, err
		}
		sign := fmt.Sprintf("after %d %s for %q it takes %.2f of its opportunities, and untouched twins take %.2f",
			classLessons, touch.name, deed, shares.Trained, shares.Control)
		room := max(touch.direction, 0) - touch.direction*shares.Control
		switch {
		case effect <= -2*leastEffect:
			return Defect{Fault: touch.untrue, Sign: sign}, nil
		case room >= leastRoom:
			return Defect{Fault: touch.useless, Sign: sign}, nil
		}
		d = Defect{Fault: touch.useless, Sign: sign}
	}
	return d, nil
}

// teach trains copies of the pupils, beside twins that get the same stagings and no touch.
func (touch touch) teach(pupils []*creature.Creature, phrase string) (training.Shares, error) {
	lesson, err := training.ParseLesson(phrase)
	if err != nil {
		return training.Shares{}, err
	}
	class := training.Class{Make: func(i int, _ uint64) *creature.Creature { return pupils[i].Clone() }, Creatures: len(pupils), Seed: classSeed}
	return class.Effect(context.Background(), touch.Of(lesson), classLessons, opportunities)
}
