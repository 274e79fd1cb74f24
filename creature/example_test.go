package creature_test

import (
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

func Example() {
	adult := creature.Hatch(creature.Founder(), genome.Male, 1)
	adult.GrowTo(genome.Adult)

	senses := atEase()
	senses.Levels[world.Hydration] = 80
	senses.Levels[world.Water.Here()] = 180
	for range 5 {
		adult.Act(senses)
	}
	why := adult.Why().Winner
	fmt.Println(why.Name, "because", why.Reasons[0].Name)
	// Output: drink because water.here if drive.thirst
}
