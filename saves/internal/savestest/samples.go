package savestest

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/world"
)

// TinyPlan breeds the sample genome on the smallest map.
func TinyPlan(t testing.TB, size int) population.Plan {
	plan := populationtest.Plan(size, genometest.Sample(t))
	plan.Settings.World.Size = world.MinSize
	return plan
}

// Pupil is a female who has been taught a word, and slapped whenever she ate fruit.
func Pupil() *creature.Creature {
	c := creature.Hatch(creature.Founder(), genome.Female, 1)
	c.GrowTo(genome.Adult)
	for step := range 300 {
		s := FruitAtHand(step)
		if c.Deed().Verb == creature.Eat {
			s.Levels[world.Slapped] = 255
		}
		if step%10 == 0 {
			s.Heard = world.Utterance{Speaker: world.SpeakerMachine, Words: [2]world.Word{{Text: "nom", Shown: "fruit"}}}
		}
		c.Act(s)
	}
	return c
}

// FruitAtHand is what a hungry creature senses beside fruit.
func FruitAtHand(step int) *world.Senses {
	s := new(world.Senses)
	for _, sense := range []world.Sense{world.Always, world.Health, world.Cleanliness, world.SincePredator, world.Size, world.Fruit.Here()} {
		s.Levels[sense] = 255
	}
	for _, sense := range []world.Sense{world.Fat, world.Carbohydrate, world.Protein} {
		s.Levels[sense] = uint8(40 + step%60)
	}
	s.Levels[world.Hydration], s.Levels[world.Temperature] = 200, 128
	return s
}

// TravellerContent is the value in the file of a creature that has some of everything.
func TravellerContent(t testing.TB) *packedtest.Tree {
	g := genometest.Sample(t)
	c := creature.Hatch(g, genome.Female, 1)
	c.Act(&world.Senses{Heard: world.Utterance{Speaker: world.SpeakerMachine, Words: [2]world.Word{{Text: "nom", Shown: "fruit"}}}})
	body := world.NewBody(world.Female, 20)
	body.Pregnancy, body.Map.Memories = world.Embryo{ID: 7, Provision: world.One}, make([]world.Memory, 2)
	return packedtest.Parse(t, map[string]any{
		"name": "Asha", "generation": 3, "ancestry": []population.Ancestor{{Relation: "mother", Name: "Ifa"}},
		"genome": g, "state": c.State(), "body": body, "embryo": g,
	})
}
