package training_test

import (
	"context"
	"fmt"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/training"
	"savannah/world"
)

var founder = training.Adults(creature.Founder(), genome.Male)

func deedOf(t *testing.T, phrase string) creature.Deed {
	t.Helper()
	deed, err := training.ParseDeed(phrase)
	if err != nil {
		t.Fatal(err)
	}
	return deed
}

const classSize, opportunities = 8, 16

// class is founders that have had ten lessons.
func class(t *testing.T, phrase string, touch training.Touch) []*creature.Creature {
	t.Helper()
	course := training.Course{Deed: deedOf(t, phrase)}
	pupils := make([]*creature.Creature, classSize)
	for i := range pupils {
		pupils[i] = founder(i, uint64(i))
		for lesson := range 10 {
			if _, err := course.Teach(pupils[i], touch, uint64(100*i+lesson)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return pupils
}

func habit(t *testing.T, pupils []*creature.Creature, phrase string) float64 {
	t.Helper()
	total := 0
	for i, pupil := range pupils {
		taken, err := training.Course{Deed: deedOf(t, phrase)}.Habit(pupil, opportunities, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		total += taken
	}
	return float64(total) / (classSize * opportunities)
}

func TestSlapsBreakOneHabitAndSpareTheOthers(t *testing.T) {
	slapped, twins := class(t, "eat fruit", training.Slap), class(t, "eat fruit", training.Nothing)
	if got, control := habit(t, slapped, "eat fruit"), habit(t, twins, "eat fruit"); control < 0.1 || got > control/2 {
		t.Errorf("slapped creatures eat fruit %.2f of the time, twins %.2f", got, control)
	}
	for _, other := range []string{"drink water", "eat cereal", "approach water"} {
		if got, control := habit(t, slapped, other), habit(t, twins, other); got < 0.8*control {
			t.Errorf("slapped creatures %s %.2f of the time, twins %.2f", other, got, control)
		}
	}
}

func TestDrinkingSurvivesSlapsForApproachingWater(t *testing.T) {
	slapped, twins := class(t, "approach water", training.Slap), class(t, "approach water", training.Nothing)
	if got, control := habit(t, slapped, "approach water"), habit(t, twins, "approach water"); got > control/2 {
		t.Errorf("slapped creatures approach water %.2f of the time, twins %.2f", got, control)
	}
	if got, control := habit(t, slapped, "drink water"), habit(t, twins, "drink water"); got < 0.8*control {
		t.Errorf("slapped creatures drink %.2f of the time, twins %.2f", got, control)
	}
}

func TestALessonCarriesOverToARelatedSituation(t *testing.T) {
	// Cover and shade share the situation of a sated creature with a thing in sight.
	petted, twins := class(t, "approach cover", training.Pet), class(t, "approach cover", training.Nothing)
	if got, control := habit(t, petted, "approach shade"), habit(t, twins, "approach shade"); got < control+0.1 {
		t.Errorf("petted for approaching cover, they approach shade %.2f of the time, twins %.2f", got, control)
	}
}

func TestADelayedRewardStillTeaches(t *testing.T) {
	deed := deedOf(t, "look toy")
	for delay, teaches := range map[int]bool{6: true, 60: false} {
		pupils := make([]*creature.Creature, classSize)
		for i := range pupils {
			pupils[i] = founder(i, uint64(i))
			for range 10 {
				lookThenPet(t, pupils[i], deed, delay)
			}
			if teaches && pupils[i].Credit() != deed {
				t.Errorf("the credit went to %q", pupils[i].Credit())
			}
		}
		if got := habit(t, pupils, "look toy"); got > 0.5 != teaches {
			t.Errorf("petted %d steps late, they look %.2f of the time", delay, got)
		}
	}
}

// lookThenPet commands one look at a toy, takes the toy away, and pets later.
func lookThenPet(t *testing.T, c *creature.Creature, deed creature.Deed, delay int) {
	t.Helper()
	var bare world.Senses
	for sense := range world.Health + 1 {
		bare.Levels[sense] = 160
	}
	bare.Levels[world.Always], bare.Levels[world.Cleanliness], bare.Levels[world.SincePredator] = 255, 255, 255
	command, pet := bare, bare
	command.Levels[world.Toy.Toward(3)] = world.Adjacent
	command.Heard = world.Utterance{Speaker: world.SpeakerHand, Words: [2]world.Word{{Text: "see", Shown: "look"}, {Text: "ball", Shown: "toy"}}}
	pet.Levels[world.Petted] = 255

	if c.Act(&command); c.Deed() != deed {
		t.Fatalf("told to look, it did %q: %v", c.Deed(), c.Why())
	}
	for step := range delay + 50 {
		if step == delay {
			c.Act(&pet)
		}
		c.Act(&bare)
	}
}

func TestAWordPassesFromOneCreatureToAnother(t *testing.T) {
	garden, err := world.Named("garden")
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(garden.Shared(4), 1)
	if err != nil {
		t.Fatal(err)
	}
	teacher, pupil := founder(0, 1), founder(1, 2)
	for _, meaning := range creature.Meanings() {
		teacher.Act(&world.Senses{Heard: world.Utterance{Speaker: world.SpeakerMachine, Words: [2]world.Word{{Text: "my-" + meaning, Shown: meaning}}}})
	}
	for _, c := range []*creature.Creature{teacher, pupil} {
		if _, err := w.AddAt(world.Point{X: 12, Y: 12}, world.NewBody(c.BodySex(), 0), c); err != nil {
			t.Fatal(err)
		}
	}
	for range 4 * world.DaySteps {
		w.Step()
	}
	for _, entry := range pupil.Vocabulary() {
		if entry.Known() && entry.Word == "my-"+entry.Meaning {
			return
		}
	}
	t.Errorf("the pupil knows %v", pupil.Vocabulary())
}

func TestParseDeedNamesWhatIsWrong(t *testing.T) {
	for phrase, want := range map[string]string{
		" Play  TOY ": "<nil>",
		"eat":         `"eat" is not a verb and a noun, such as "eat fruit"`,
		"eat water":   "a body cannot eat water; try eat fruit, eat cereal",
		"lick toy":    `"lick" is not a verb that can be trained; choose from approach, flee, look, eat, drink, push`,
		"look moon":   `"moon" is not a thing that can be staged; choose from fruit, cereal, water, cover, shade, toy, hand`,
	} {
		if _, err := training.ParseDeed(phrase); fmt.Sprint(err) != want {
			t.Errorf("%q: got %v, want %s", phrase, err, want)
		}
	}
}

func BenchmarkCourse(b *testing.B) {
	course := training.Course{Deed: training.Deeds()[0], Touch: training.Pet, Times: 10, Creatures: 200}
	for b.Loop() {
		if _, err := course.Run(context.Background(), founder); err != nil {
			b.Fatal(err)
		}
	}
}

func TestDeathsInClassAreCounted(t *testing.T) {
	course := training.Course{Deed: deedOf(t, "look toy"), Touch: training.Pet, Times: 1, Creatures: 2}
	outcome, err := course.Run(t.Context(), func(index int, seed uint64) *creature.Creature {
		c := founder(index, seed)
		if index == 1 {
			c.GrowTo(genome.Dead)
		}
		return c
	})
	if err != nil || outcome.DiedInClass != 1 {
		t.Errorf("%d of one live creature and one dead were counted: %v", outcome.DiedInClass, err)
	}
}

func TestAdultsAreOfTheSexAskedFor(t *testing.T) {
	for sex, want := range map[genome.Sex][2]genome.Sex{0: {genome.Male, genome.Female}, genome.Female: {genome.Female, genome.Female}} {
		makePupil := training.Adults(creature.Founder(), sex)
		if got := [2]genome.Sex{makePupil(0, 1).Sex(), training.Copies(makePupil(1, 1))(0, 2).Sex()}; got != want {
			t.Errorf("asked for %v, got %v", sex, got)
		}
	}
}
