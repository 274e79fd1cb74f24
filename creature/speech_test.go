package creature_test

import (
	"os"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

func hearing(speaker world.Speaker, words ...world.Word) *world.Senses {
	s := atEase()
	s.Heard.Speaker = speaker
	copy(s.Heard.Words[:], words)
	return s
}

func wordFor(c *creature.Creature, meaning string) string {
	for _, entry := range c.Vocabulary() {
		if entry.Meaning == meaning && entry.Known() {
			return entry.Word
		}
	}
	return ""
}

var yumApple = []world.Word{{Text: "yum", Shown: "eat"}, {Text: "apple", Shown: "fruit"}}

func TestACreatureActsOnWordsOnlyOnceItKnowsThem(t *testing.T) {
	for _, taught := range []bool{false, true} {
		c := adultOf(creature.Founder())
		if taught {
			c.Act(hearing(world.SpeakerMachine, yumApple...))
		}
		command := hearing(world.SpeakerHand, world.Word{Text: "Yum"}, world.Word{Text: "APPLE"})
		command.Levels[world.Fruit.Here()] = 200
		if ate := c.Act(command) == world.EatFruit; ate != taught {
			t.Errorf("taught %v, ate %v", taught, ate)
		}
	}
}

func TestWithoutCellsForCuesATypedWordNamesWhatItAttendsTo(t *testing.T) {
	c, s := adultOf(firstFounder(t)), atEase()
	s.Levels[world.Toy.Toward(1)] = 255
	c.Act(s)
	s.Heard = hearing(world.SpeakerHand, world.Word{Text: "ball"}).Heard
	c.Act(s)
	if word, answer := wordFor(c, "toy"), c.Speech().Words[0].Text; word != "ball" || answer != "ball" {
		t.Errorf("it calls the toy %q and answered %q", word, answer)
	}
}

func TestAWordCanBeCorrected(t *testing.T) {
	c := adultOf(creature.Founder())
	c.Act(hearing(world.SpeakerMachine, world.Word{Text: "wet", Shown: "fruit"}))
	c.Act(hearing(world.SpeakerMachine, world.Word{Text: "wet", Shown: "water"}))
	if fruit, water := wordFor(c, "fruit"), wordFor(c, "water"); fruit != "" || water != "wet" {
		t.Errorf("fruit is %q and water %q", fruit, water)
	}
}

func TestACreatureSaysWhatItNeeds(t *testing.T) {
	c := adultOf(creature.Founder())
	c.Act(hearing(world.SpeakerMachine, world.Word{Text: "dry", Shown: "thirsty"}))
	parched := atEase()
	parched.Levels[world.Hydration] = 70
	for range 200 {
		if c.Act(parched); c.Speech().Words[0].Text == "dry" {
			return
		}
	}
	t.Error("it never said that it was thirsty")
}

// firstFounder is 0.1.0's.
func firstFounder(t *testing.T) *genome.Genome {
	data, err := os.ReadFile("../genome/testdata/sav1.gen")
	if err != nil {
		t.Fatal(err)
	}
	g, err := genome.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
