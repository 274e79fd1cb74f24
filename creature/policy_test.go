package creature_test

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/world"
)

// undecided is the founder with every lobe, but no gene that leads
// to a verb or an action. Unbound, it chooses by verb as a norn does.
func undecided(t *testing.T, bound bool) *creature.Creature {
	t.Helper()
	var genes []genome.Gene
	layout := creature.Founder().BrainLayout(genome.Male)
	for place, gene := range creature.Founder().Genes() {
		switch v := gene.Value().(type) {
		case *genome.Lobe:
			if place == layout.Gene(genome.DecisionLobe) {
				gene = gene.WithValue(&genome.Lobe{Width: v.Width, Height: v.Height, StateRule: genome.Rule{genome.OpState}})
			}
		case *genome.Binding:
			if v.Role == genome.RoleAction && !bound {
				continue
			}
		case *genome.Link, *genome.Receptor: // a receptor could force an involuntary action
			continue
		}
		genes = append(genes, gene)
	}
	g, err := creature.Founder().With(genes)
	if err != nil {
		t.Fatal(err)
	}
	return adultOf(g)
}

func attendTo(c *creature.Creature, noun creature.Noun) {
	cells := c.Brain().Lobe(genome.AttentionLobe).Output()
	clear(cells)
	cells[noun] = 255
}

func TestWhatACreatureSensesReachesItsChoiceOnlyThroughGenes(t *testing.T) {
	for _, bound := range []bool{true, false} {
		c, rng := undecided(t, bound), genometest.Rand(1)
		blind := c.Clone()
		for step := range 2000 {
			var s world.Senses
			for range 40 {
				s.Levels[rng.IntN(world.SenseCount)] = uint8(rng.Uint32())
			}
			c.Perceive(&s)
			c.Brain().Tick()
			attendTo(c, creature.Noun(step/4%genome.NounCount))
			if seeing, unseeing := c.Choose(&s), blind.Act(atEase()); seeing != unseeing {
				t.Fatalf("bound %v, step %d: it chose %v, and its twin that senses nothing chose %v", bound, step, seeing, unseeing)
			}
		}
	}
}

func TestAVerbIsCarriedOutWhenTheBrainAsksForIt(t *testing.T) {
	here, east := world.Fruit.Here(), world.Fruit.Toward(2)
	for _, test := range []struct {
		verb  creature.Verb
		fruit world.Sense
		want  world.Action
	}{
		{creature.Eat, here, world.EatFruit},
		{creature.Eat, east, world.Move.Toward(2)},
		{creature.Flee, east, world.MoveFast.Toward(6)},
		{creature.Look, east, world.Look.Toward(2)},
	} {
		for _, bound := range []bool{true, false} {
			c, s := undecided(t, bound), atEase()
			s.Levels[test.fruit] = 255
			var chosen []world.Action
			for range 3 {
				c.Perceive(s)
				attendTo(c, creature.Fruit)
				decision := c.Brain().Lobe(genome.DecisionLobe)
				decision.State()[test.verb], decision.Output()[test.verb] = 200, 200
				chosen = append(chosen, c.Choose(s))
			}
			// A shift of attention costs a norn its first step.
			if !slices.Equal(chosen[1:], []world.Action{test.want, test.want}) {
				t.Errorf("bound %v: %v with %v gave %v", bound, test.verb, test.fruit, chosen)
			}
		}
	}
}
