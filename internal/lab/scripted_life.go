package lab

import (
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// In the scripted life nothing goes wrong: the body stays
// fed and warm, and things worth noticing come and go. Whatever fails in it is
// the genes' doing.
const (
	stepsPerDay  = world.DaySteps
	mealEvery    = 40
	sightEvery   = 25
	scriptedSeed = 1
)

var sights = [...]world.Field{world.Fruit, world.Partner, world.Water, world.Partner, world.Cereal, world.Partner, world.Toy}

// scriptedSenses is what the scripted life shows at one step.
func scriptedSenses(step int) world.Senses {
	s := world.ComfortableSenses()
	for _, store := range [...]world.Sense{world.Fat, world.Carbohydrate, world.Protein, world.Hydration} {
		s.Levels[store] = 160
	}
	switch step % mealEvery {
	case 0:
		s.Levels[world.Ate] = 128
	case mealEvery / 2:
		s.Levels[world.Drank] = 128
	}
	// Each thing is first seen at a distance, and then is at hand.
	turn := step / sightEvery
	sight := sights[turn%len(sights)]
	if step%sightEvery < sightEvery/2 {
		s.Levels[sight.Toward(world.Direction(turn%world.Directions))] = 200
	} else if s.Levels[sight.Here()] = 255; sight == world.Partner {
		s.Levels[world.Courted] = 255
	}
	return s
}

// life is what was seen of one creature, in the scripted life or the garden.
type life struct {
	genome *genome.Genome
	sex    genome.Sex
	young  *creature.Creature // as it was after its first quarter of a day

	steps                     int
	stage                     genome.Stage // the last that it lived in
	died                      bool
	acted                     bool // did anything but rest
	fertile                   bool
	conceives                 bool
	vigour, growth, digestion int // totals over the first day
	lowest, highest           [256]uint8
}

func newLife(c *creature.Creature) *life {
	return &life{genome: c.Genome(), sex: c.Sex(), stage: c.Stage(), lowest: c.Chemicals()}
}

func raise(g *genome.Genome, sex genome.Sex) *life {
	c := creature.Hatch(g, sex, scriptedSeed)
	l := newLife(c)
	l.young = c.Clone()
	senses := new(world.Senses)
	for ; l.steps < world.LifeSteps && !l.died && !l.conclusive(); l.steps++ {
		*senses = scriptedSenses(l.steps)
		l.acted = active(c.Act(senses)) || l.acted
		l.observe(c)
		if l.steps == stepsPerDay/4 {
			l.young = c.Clone()
		}
	}
	return l
}

// conclusive reports whether the rest of the life could show nothing new.
func (l *life) conclusive() bool {
	return l.steps >= stepsPerDay && l.stage >= genome.Old && l.fertile && (l.conceives || l.sex == genome.Male)
}

func (l *life) observe(c *creature.Creature) {
	p := c.Physiology()
	l.stage, l.died = min(c.Stage(), genome.Senile), p.Dying
	l.fertile = l.fertile || p.Fertile
	l.conceives = l.conceives || p.Fertile && p.Conception > 0
	if l.steps < stepsPerDay {
		l.vigour, l.growth, l.digestion = l.vigour+int(p.Vigour), l.growth+int(p.Growth), l.digestion+int(p.Digestion)
	}
	for chemical, level := range &c.Chemistry().Levels {
		l.lowest[chemical], l.highest[chemical] = min(l.lowest[chemical], level), max(l.highest[chemical], level)
	}
}

// nearlyShut reports whether a gate's total over the first day shows it all but shut.
func (l *life) nearlyShut(total int) bool { return total < 16*min(l.steps, stepsPerDay) }
