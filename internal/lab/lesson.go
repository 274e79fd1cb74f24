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
	classSeed    = 1
	classLessons = 8
	// leastEffect is the least that a course must move the share of opportunities taken.
	leastEffect = 0.1
	// leastRoom is how far a habit must be free to move for its failure to count.
	leastRoom = 0.3
)

// deeds are taught in turn until one answers or has room to, for a habit may already be at its limit.
var deeds = [...]string{"eat fruit", "approach toy", "drink water", "flee toy"}

// school is how a genome's pupils are tried.
type school struct {
	pupils        int
	opportunities int  // for each pupil and each twin
	patient       bool // every deed is tried before a touch is found useless
}

// A Creatures 1 brain is wired by chance, so its pupils differ far more than one's opportunities do.
var usualSchool, nornSchool = school{4, 40, false}, school{24, 4, true}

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
	s := usualSchool
	if !g.Savannah() {
		s = nornSchool
	}
	adults, pupils := training.Adults(g, 0), make([]*creature.Creature, s.pupils)
	for i, seed := range population.Seeds(classSeed, s.pupils) {
		pupils[i] = adults(i, seed)
	}
	for _, touch := range touches {
		d, err := touch.try(s, pupils)
		if errors.Is(err, training.ErrDiedInClass) {
			t := &tracer{life: newLife(pupils[0])}
			return []Defect{{Fault: DiesInClass, Sign: "its chemistry killed a pupil that was being taught by " + touch.name, Diagnosis: t.body(genome.ImmuneTissue, 0)}}, nil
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
func (touch touch) try(s school, pupils []*creature.Creature) (d Defect, err error) {
	for _, deed := range deeds {
		shares, err := touch.teach(pupils, deed, s.opportunities)
		effect := touch.direction * (shares.Trained - shares.Control)
		if err != nil || effect >= leastEffect {
			return Defect{}, err
		}
		sign := fmt.Sprintf("after %d %s for %q it takes %.2f of its opportunities, and untouched twins take %.2f",
			classLessons, touch.name, deed, shares.Trained, shares.Control)
		room := max(touch.direction, 0) - touch.direction*shares.Control
		if effect <= -2*leastEffect {
			d = Defect{Fault: touch.untrue, Sign: sign}
		} else if d.Fault != touch.untrue {
			d = Defect{Fault: touch.useless, Sign: sign}
		}
		if !s.patient && (d.Fault == touch.untrue || room >= leastRoom) {
			break
		}
	}
	return d, nil
}

// teach trains copies of the pupils, beside twins that get the same stagings and no touch.
func (touch touch) teach(pupils []*creature.Creature, phrase string, opportunities int) (training.Shares, error) {
	lesson, err := training.ParseLesson(phrase)
	if err != nil {
		return training.Shares{}, err
	}
	class := training.Class{Make: func(i int, _ uint64) *creature.Creature { return pupils[i].Clone() }, Creatures: len(pupils), Seed: classSeed}
	return class.Effect(context.Background(), touch.Of(lesson), classLessons, opportunities)
}
