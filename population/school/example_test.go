package school_test

import (
	"context"
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/school"
)

func Example() {
	deed, err := school.ParseDeed("look toy")
	if err != nil {
		panic(err)
	}
	course := school.Course{Deed: deed, Touch: school.Pet, Times: 3, Creatures: 20, Seed: 1}
	outcome, err := course.Run(context.Background(), school.Adults(creature.Founder(), genome.Female))
	if err != nil {
		panic(err)
	}
	fmt.Println("they look at toys two days later:", outcome.Later.Trained > 0.5)
	fmt.Println("their twins do:", outcome.Later.Control > 0.1)
	// Output:
	// they look at toys two days later: true
	// their twins do: false
}
