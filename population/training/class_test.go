package training_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/training"
	"savannah/saves"
	"savannah/world"
)

// firstFounder is 0.1.0's, which must go on learning what it did.
var firstFounder = func() *genome.Genome {
	file, err := saves.Load("../../genome/testdata/sav1.gen")
	if err != nil {
		panic(err)
	}
	return file.Genome
}()

var founder = training.Adults(firstFounder, genome.Male)

func lessonOf(t testing.TB, text string) training.Lesson {
	t.Helper()
	lesson, err := training.ParseLesson(text)
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

func TestTheFirstFoundersDeedsStillTrain(t *testing.T) {
	class := training.Class{Make: founder, Creatures: 4}
	texts := []string{"eat fruit", "eat cereal", "drink water", "play toy"}
	for _, thing := range []string{"fruit", "cereal", "water", "cover", "shade", "toy", "hand"} {
		texts = append(texts, "approach "+thing, "flee "+thing, "look "+thing)
	}
	for _, text := range texts {
		petted, err := class.Effect(t.Context(), training.Pet.Of(lessonOf(t, text)), 10, 15)
		if err != nil || petted.Trained < 0.5 || petted.Trained < petted.Control+0.1 {
			t.Errorf("petted for %q: %+v, %v", text, petted, err)
		}
		if petted.Control < 0.4 {
			continue
		}
		if slapped, err := class.Effect(t.Context(), training.Slap.Of(lessonOf(t, text)), 10, 15); err != nil || slapped.Trained > slapped.Control/2 {
			t.Errorf("slapped for %q: %+v, %v", text, slapped, err)
		}
	}
}

func TestAnOutcomeIsTheSameOnAnyNumberOfCores(t *testing.T) {
	course := training.Course{
		Phases: []training.Phase{{Times: 2, Drills: []training.Drill{
			training.Slap.Of(lessonOf(t, "eat fruit when red")), training.Pet.Of(lessonOf(t, "look toy")),
		}}},
	}
	var outcomes []training.Outcome
	for _, cores := range []int{1, 3} {
		before := runtime.GOMAXPROCS(cores)
		outcome, err := training.Class{Make: founder, Creatures: 5}.Train(t.Context(), course)
		if runtime.GOMAXPROCS(before); err != nil {
			t.Fatal(err)
		}
		outcome.First, outcomes = nil, append(outcomes, outcome)
	}
	if a, b := outcomes[0], outcomes[1]; !reflect.DeepEqual(a.Results, b.Results) || a.Results[0].Touch != training.Pet || len(a.Curve) != 3 {
		t.Errorf("got %+v, then %+v", a, b)
	}
}

func TestPupilsAgeAtHomeAndNotInClass(t *testing.T) {
	err := training.Class{Make: founder, Creatures: 1}.Each(t.Context(), func(_ int, p *training.Pupil, _ *rand.Rand) {
		left := p.Creature().StepsLeft()
		p.Attend(training.Phase{Times: 200, Drills: []training.Drill{training.Pet.Of(lessonOf(t, "look toy"))}})
		if c := p.Creature(); c.Age() < world.LifeSteps || c.Stage() != genome.Adult || c.StepsLeft() < left-50 {
			t.Errorf("after %d steps in class it has %d left of %d", c.Age(), c.StepsLeft(), left)
		}
		p.Attend(training.Phase{OldAge: true})
		if c := p.Creature(); c.StepsLeft() > left/3 || c.Physiology().Dying || c.Name() != p.Name() || p.Name() == "" {
			t.Errorf("in old age %q has %d steps left of %d", c.Name(), c.StepsLeft(), left)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestDeathInClassAndCancellingAreReported(t *testing.T) {
	drill := training.Pet.Of(lessonOf(t, "look toy"))
	class := training.Class{Creatures: 1, Make: func(index int, seed uint64) *creature.Creature {
		c := founder(index, seed)
		c.GrowTo(genome.Dead)
		return c
	}}
	if shares, err := class.Effect(t.Context(), drill, 1, 5); !errors.Is(err, training.ErrDiedInClass) || shares.Trained != 0 {
		t.Errorf("the dead gave %+v, %v", shares, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := class.Effect(cancelled, drill, 1, 5); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled class gave %v", err)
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

func BenchmarkTrain(b *testing.B) {
	course := training.Course{Phases: []training.Phase{{Times: 10, Drills: []training.Drill{training.Pet.Of(lessonOf(b, "approach fruit"))}}}}
	for b.Loop() {
		if _, err := (training.Class{Make: training.Adults(creature.Founder(), 0), Creatures: 200}).Train(b.Context(), course); err != nil {
			b.Fatal(err)
		}
	}
}
