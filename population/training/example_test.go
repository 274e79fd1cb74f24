package training_test

import (
	"context"
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/training"
)

func Example() {
	deed, err := training.ParseDeed("look toy")
	if err != nil {
		panic(err)
	}
	course := training.Course{Deed: deed, Touch: training.Pet, Times: 3, Creatures: 20, Seed: 1}
	outcome, err := course.Run(context.Background(), training.Adults(creature.Founder(), genome.Female))
	if err != nil {
		panic(err)
	}
	fmt.Println("they look at toys two days later:", outcome.Later.Trained > 0.5)
	fmt.Println("their twins do:", outcome.Later.Control > 0.1)
	// Output:
	// they look at toys two days later: true
	// their twins do: false
}
