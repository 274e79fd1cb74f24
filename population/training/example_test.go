package training_test

import (
	"context"
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/training"
)

func Example() {
	lesson, err := training.ParseLesson("look toy")
	if err != nil {
		panic(err)
	}
	class := training.Class{Make: training.Adults(creature.Founder(), genome.Female), Creatures: 20, Seed: 1}
	course := training.Course{Phases: []training.Phase{{Drills: []training.Drill{training.Pet.Of(lesson)}, Times: 5}}}
	outcome, err := class.Train(context.Background(), course)
	if err != nil {
		panic(err)
	}
	later := outcome.Results[0].Later
	fmt.Println("two days later, they look at toys more than their twins do:", later.Trained > later.Control+0.2)
	// Output: two days later, they look at toys more than their twins do: true
}
