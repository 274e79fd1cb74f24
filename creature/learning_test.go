package creature_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/creature"
	"savannah/genome/genometest"
	"savannah/world"
)

// told is the hand saying words, and acting out those that are plain meanings.
func told(addressee string, texts ...string) *world.Senses {
	s := hearing(world.SpeakerHand)
	s.Heard.Addressee = addressee
	for i, text := range texts {
		if s.Heard.Words[i].Text = text; slices.Contains(creature.Meanings(), text) {
			s.Heard.Words[i].Shown = text
		}
	}
	return s
}

func feeling(sense world.Sense) *world.Senses {
	s := atEase()
	s.Levels[sense] = 255
	return s
}

func wait(c *creature.Creature, steps int) {
	for range steps {
		c.Act(atEase())
	}
}

func hasHabit(c *creature.Creature, text string) bool {
	return slices.ContainsFunc(c.Habits(), func(h creature.Habit) bool { return h.Text == text })
}

func TestEachPlainVerbIsObeyed(t *testing.T) {
	for _, verb := range []creature.Verb{creature.Stop, creature.Clean, creature.LookAround, creature.Pause, creature.Wander, creature.Run, creature.Glance} {
		c := adultOf(creature.Founder())
		if c.Act(told("", verb.String())); c.Deed().Verb != verb {
			t.Errorf("told to %v, it did %v", verb, c.Deed())
		}
	}
}

func TestOnlyTheOneNamedObeys(t *testing.T) {
	for addressee, obeys := range map[string]bool{"": true, "asha bee": true, "Kito": false} {
		c := adultOf(creature.Founder())
		c.SetName("Asha Bee")
		if action := c.Act(told(addressee, "clean")); (action == world.Clean) != obeys {
			t.Errorf("when %q was told to clean, it chose %v", addressee, action)
		}
	}
}

func TestYesAndNoTeach(t *testing.T) {
	for verdict, habit := range map[string]string{"Yes": "cleans itself", "no": "will not clean itself"} {
		for _, addressee := range []string{"", "Kito"} {
			c := adultOf(creature.Founder())
			for range 3 {
				c.Act(told("", "clean"))
				c.Act(told(addressee, verdict))
				wait(c, 80)
			}
			if hasHabit(c, habit) != (addressee == "") {
				t.Errorf("after %q to %q it %v", verdict, addressee, c.Habits())
			}
		}
	}
}

func TestAWordBeforePetsComesToPlease(t *testing.T) {
	c := adultOf(creature.Founder())
	for range 12 {
		c.Act(told("", "click"))
		c.Act(feeling(world.Petted))
		wait(c, 60)
	}
	if !hasHabit(c, "is pleased by the word “click”") {
		t.Errorf("it %v", c.Habits())
	}
}

func TestANewCueWordTakesTheCellOfTheLongestUnheard(t *testing.T) {
	c := adultOf(creature.Founder())
	for i := range 23 {
		c.Act(told("", fmt.Sprint("w", i)))
	}
	c.Act(told("", "W0"))
	c.Act(told("", "new"))
	if words := c.State().Condition.CueWords; len(words) != 23 || words[0].Text != "W0" || words[1].Text != "new" || len(c.Vocabulary()) > 0 {
		t.Errorf("its cues are %v and its words %v", words, c.Vocabulary())
	}
}

func TestACrowdsNamesTakeNoWordsCell(t *testing.T) {
	c := adultOf(creature.Founder())
	c.Act(told("", "hop"))
	for i := range 40 {
		c.Act(told(fmt.Sprint("Name", i), "come"))
	}
	if words := c.State().Condition.CueWords; len(words) != 2 || words[0].Text != "hop" {
		t.Errorf("its cues are %v", words)
	}
}

func TestSicknessButNotABlowPutsItOffAColour(t *testing.T) {
	fruit := func(colour world.Colour) *world.Senses {
		s := told("", "eat", "fruit")
		s.Levels[world.Fruit.Here()] = 200
		s.SetColourToward(world.Fruit, world.Directions, colour)
		return s
	}
	for after, disgusts := range map[world.Sense]bool{world.Sickened: true, world.Hurt: false} {
		c := adultOf(creature.Founder())
		for range 2 {
			c.Act(fruit(world.Purple))
			c.Act(fruit(world.Purple))
			meal := fruit(world.Purple)
			meal.Heard, meal.Levels[world.Ate], meal.Levels[world.Nourished] = world.Utterance{}, 255, 255
			c.Act(meal)
			wait(c, 60)
			c.Act(feeling(after))
			wait(c, 60)
		}
		if hasHabit(c, "is disgusted by purple food") != disgusts {
			t.Errorf("after %v it %v", after, c.Habits())
		}
		for _, colour := range []world.Colour{world.Green, world.Purple} {
			twin, s := c.Clone(), fruit(colour)
			s.Heard = world.Utterance{}
			for range 4 {
				twin.Act(s)
			}
			overlooks := !reflect.ValueOf(twin.State().Condition.Overlooked).IsZero()
			if overlooks != (disgusts && colour == world.Purple) {
				t.Errorf("after %v, whether it overlooks %v fruit is %v", after, colour, overlooks)
			}
		}
	}
}

func TestALesionNeedsALobe(t *testing.T) {
	c := adultOf(creature.Founder())
	if c.Lesion("spleen") == nil || c.Lesion("Verb") != nil {
		t.Fatal("only a lobe's name will do")
	}
	if saveAndRestore(t, c).Act(told("", "clean")) == world.Clean {
		t.Error("it obeyed without its verb lobe")
	}
}

func TestTaughtMutantsAndHybridsResumeAndExplainThemselves(t *testing.T) {
	mutants := genometest.Mutants(creature.Founder(), creature.Founder(), firstFounder(t))
	lessons := []*world.Senses{
		told("", "eat", "fruit"), told("Asha", "bop"), told("", "yes"), told("Kito", "no"), told("", "run"),
		feeling(world.Petted), feeling(world.Slapped), feeling(world.Sickened), feeling(world.Ate), feeling(world.Toy.Here()),
	}
	rapid.Check(t, func(t *rapid.T) {
		g := mutants.Draw(t, "genome")
		c, rng := adultOf(g), genometest.Rand(rapid.Uint64().Draw(t, "seed"))
		c.SetName("Asha")
		for range 40 {
			c.Act(lessons[rng.IntN(len(lessons))])
		}
		restored, err := creature.Restore(g, c.State())
		if err != nil {
			t.Fatal(err)
		}
		for range 40 {
			s := lessons[rng.IntN(len(lessons))]
			c.Act(s)
			restored.Act(s)
		}
		tells := func(c *creature.Creature) []any { return []any{c.Habits(), c.Why(), len(c.Concepts()), c.State()} }
		if !reflect.DeepEqual(tells(restored), tells(c)) {
			t.Fatal("the restored one went its own way")
		}
	})
}
