package creature_test

import (
	"slices"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/world"
)

func TestACommandIsExplainedByItsWord(t *testing.T) {
	for _, g := range []*genome.Genome{creature.Founder(), firstFounder(t)} {
		c, s := adultOf(g), told("", "stop")
		s.Heard.Words[0].Text, s.Levels[world.Cereal.Toward(1)] = "halt", 200
		c.Act(s)
		if why := c.Why().Winner; why.Name != "freeze" || why.Reasons[0].Name != "the word “halt”" {
			t.Errorf("%s: %+v", g.Tag(), why)
		}
	}
}

func TestALearnedLeanIsExplainedByItsConcepts(t *testing.T) {
	c := adultOf(creature.Founder())
	for range 3 {
		c.Act(told("", "clean"))
		c.Act(feeling(world.Petted))
		wait(c, 80)
	}
	for range 100 {
		if c.Act(atEase()) == world.Clean {
			why, learned := c.Why().Winner, 0
			for _, reason := range why.Reasons {
				if strings.HasPrefix(reason.Name, "learned: ") {
					learned += reason.Weight
				}
			}
			if learned < why.Score-64 || !slices.ContainsFunc(why.Reasons, func(r creature.Reason) bool { return r.Name == "learned: morning" }) {
				t.Errorf("got %+v", why)
			}
			return
		}
	}
	t.Error("it never cleaned")
}

// slappedOften is slapped now and then, so that it learns to hold deeds back.
type slappedOften struct{ watched }

func (c slappedOften) Act(s *world.Senses) world.Action {
	felt := *s
	if c.Age()%37 == 0 {
		felt.Levels[world.Slapped] = 255
	}
	return c.watched.Act(&felt)
}

func TestLearnedLeansAreExplainedWithFoodOrWaterInReach(t *testing.T) {
	named := 0
	for seed := range uint64(3) {
		c := adultOf(creature.Founder())
		liveFor(t, slappedOften{watched{c, func(s *world.Senses, _ world.Action) {
			if s.Levels[world.Water.Here()]|s.Levels[world.Fruit.Here()]|s.Levels[world.Cereal.Here()] != 0 &&
				slices.ContainsFunc(c.Why().Winner.Reasons, func(r creature.Reason) bool { return strings.HasPrefix(r.Name, "learned: ") }) {
				named++
			}
		}}}, seed, 300)
	}
	if named < 5 {
		t.Errorf("what it had learned was named in only %d steps", named)
	}
}

func TestANornsWinnerScoresLessOnlyForAReason(t *testing.T) {
	g, upsets := genometest.Real(t, "c1/mum1.gen"), map[string]int{}
	for seed := range uint64(10) {
		c := creature.Hatch(g, genome.Female, seed)
		liveFor(t, watched{c, func(*world.Senses, world.Action) {
			if why := c.Why(); why.Winner.Score < why.RunnerUp.Score {
				upsets[why.Upset]++
			}
		}}, seed, 500)
	}
	if len(upsets) < 2 || upsets[""] > 0 || upsets["Its chemistry changed the scores just after it chose."] > 0 {
		t.Errorf("the upsets were %v", upsets)
	}
}

func TestAnInvoluntaryActionIsExplained(t *testing.T) {
	c := adultOf(genometest.FromText(t, genometest.SampleText+"[[receptor]]\nlocus = 'sensorimotor.lay'\nchemical = 'glucose'\nnominal = 255"))
	if c.Act(atEase()); !strings.Contains(c.Why().Upset, "overruled") {
		t.Errorf("got %+v", c.Why())
	}
	if c.Act(atEase()); c.Why().Upset != "" {
		t.Errorf("a step later, got %+v", c.Why())
	}
}
