package creature_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/world"
)

// atEase is a healthy body with no needs and nothing in sight.
func atEase() *world.Senses {
	s := world.ComfortableSenses()
	for _, sense := range []world.Sense{world.Fat, world.Carbohydrate, world.Protein, world.Hydration, world.Temperature} {
		s.Levels[sense] = 145
	}
	return &s
}

func adultOf(g *genome.Genome) *creature.Creature {
	c := creature.Hatch(g, genome.Male, 1)
	c.GrowTo(genome.Adult)
	return c
}

// watched calls back after each of a creature's steps.
type watched struct {
	*creature.Creature
	after func(*world.Senses, world.Action)
}

func (w watched) Act(s *world.Senses) world.Action {
	action := w.Creature.Act(s)
	w.after(s, action)
	return action
}

// liveFor runs a lone life for at most so many steps.
func liveFor(t interface{ Fatal(...any) }, mind world.Mind, seed uint64, steps int) {
	w, _, err := world.NewLone(world.Standard(), seed, mind)
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		if _, over := world.Ended(w.Step()); over {
			return
		}
	}
}

func TestFounderHasAFullBrain(t *testing.T) {
	b := adultOf(creature.Founder()).Brain()
	if b.Lobes() < 9 || b.Neurons() < 1500 || b.Neurons() > 2000 || b.Dendrites() < 2000 || b.Dendrites() > 3000 {
		t.Errorf("%d lobes, %d neurons and %d dendrites", b.Lobes(), b.Neurons(), b.Dendrites())
	}
}

func TestTheChampionOutscoresTheFounder(t *testing.T) {
	matings := func(g *genome.Genome) (total int) {
		adult := adultOf(g)
		for seed := range uint64(40) {
			life, err := world.Live(world.Standard(), seed, adult.Clone())
			if err != nil {
				t.Fatal(err)
			}
			total += life.Matings
		}
		return total
	}
	if champion, founder := matings(creature.Champion()), matings(creature.Founder()); champion < 2*founder {
		t.Errorf("in 40 lives the champion mated %d times and the founder %d", champion, founder)
	}
}

func TestWithoutChemistryACreatureCannotDigestGrowOrBreed(t *testing.T) {
	whole := creature.Founder()
	bare, err := whole.With(slices.DeleteFunc(whole.Genes(), func(g genome.Gene) bool { return g.Header().Kind == genome.KindReceptor }))
	if err != nil {
		t.Fatal(err)
	}
	for g, able := range map[*genome.Genome]bool{whole: true, bare: false} {
		c := adultOf(g)
		for range 100 {
			c.Act(atEase())
		}
		p := c.Physiology()
		if got := []bool{p.Vigour > 0, p.Digestion > 0, p.Growth > 0, p.Fertile}; slices.Contains(got, !able) {
			t.Errorf("with receptors %v: %+v", able, p)
		}
	}
}

func TestStagesFollowTheChemistry(t *testing.T) {
	begins := creature.Milestones(creature.Founder(), genome.Female)
	if !slices.IsSorted(begins[:]) || begins[genome.Dead] == creature.Never {
		t.Fatalf("stages begin at %v", begins)
	}
	c := creature.Hatch(creature.Founder(), genome.Female, 1)
	for c.Stage() < genome.Adolescent {
		if c.Physiology().Fertile {
			t.Fatalf("fertile at step %d, before puberty", c.Age())
		}
		c.Act(atEase())
	}
	if want := begins[genome.Adolescent]; c.Age() < want-20 || c.Age() > want+20 {
		t.Errorf("puberty at step %d, foreseen at %d", c.Age(), want)
	}
}

func TestARealNornAgesWithinTenDays(t *testing.T) {
	begins := creature.Milestones(genometest.Real(t, "c1/mum1.gen"), genome.Female)
	if adult := begins[genome.Adult]; adult < 2*world.DaySteps || adult > 5*world.DaySteps {
		t.Errorf("stages begin at %v", begins)
	}
}

func TestARealNornApproachesThingsAndEats(t *testing.T) {
	g := genometest.Real(t, "c1/mum1.gen")
	var approached, ate int
	for seed := range uint64(10) {
		c := creature.Hatch(g, genome.Female, seed)
		liveFor(t, watched{c, func(s *world.Senses, action world.Action) {
			if action < world.MoveFast && c.Deed().Noun != creature.Nothing {
				approached++
			}
			if s.Levels[world.Ate] > 0 {
				ate++
			}
		}}, seed, 500)
	}
	if approached == 0 || ate == 0 {
		t.Errorf("steps approaching %d, eating %d", approached, ate)
	}
}

func TestMutantsHatchLiveAndExplainThemselves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := genometest.Mutants(creature.Founder()).Draw(t, "genome")
		c := creature.Hatch(g, genome.Sex(rapid.IntRange(1, 2).Draw(t, "sex")), 1)
		c.GrowTo(genome.Stage(rapid.IntRange(0, 6).Draw(t, "stage")))
		liveFor(t, c, 1, 60)
		if c.Age() == 0 || c.Why().Winner.Name == "" {
			t.Fatalf("after %d steps: %+v", c.Age(), c.Why())
		}
	})
}

func TestACellBoundTwiceCountsTwiceInTheReasons(t *testing.T) {
	weight := func(g *genome.Genome) int {
		c, senses := adultOf(g), atEase()
		senses.Levels[world.Water.Here()] = 20
		c.Act(senses)
		c.Act(senses)
		if why := c.Why().Winner; why.Name != "drink" || len(why.Reasons) != 1 || why.Reasons[0].Weight != why.Score {
			t.Fatalf("got %+v", why)
		}
		return c.Why().Winner.Score
	}
	source := genometest.Edit(t, genometest.SampleText, "drink 2 if seek-water", "drink 4", "rest = 80", "rest = 0")
	once := weight(genometest.FromText(t, source))
	if twice := weight(genometest.FromText(t, source+"[[binding]]\nbinding = 'actions[8] = action drink'")); twice != 2*once {
		t.Errorf("bound once it scores %d, and twice %d", once, twice)
	}
}

func TestNoDirectionIsFavoured(t *testing.T) {
	var moves [world.Directions]int
	c := adultOf(creature.Founder())
	for range 4000 {
		if kind, d, _ := c.Act(atEase()).Split(); kind == world.Move {
			moves[d]++
		}
	}
	if least, most := slices.Min(moves[:]), slices.Max(moves[:]); least < 300 || most > least*13/10 {
		t.Errorf("moves by direction: %v", moves)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	c, senses := adultOf(creature.Founder()), atEase()
	senses.Levels[world.Fruit.Toward(2)] = 200
	if allocations := testing.AllocsPerRun(200, func() { c.Act(senses) }); allocations != 0 {
		t.Errorf("%v allocations a step", allocations)
	}
}

func BenchmarkLoneLife(b *testing.B) {
	adult, steps, seed := adultOf(creature.Founder()), 0, uint64(0)
	for b.Loop() {
		seed++
		life, err := world.Live(world.Standard(), seed, adult.Clone())
		if err != nil {
			b.Fatal(err)
		}
		steps += life.Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}
