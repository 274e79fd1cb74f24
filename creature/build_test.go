package creature_test

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

func TestMutationCanJustTakeAwayEachPartOfTheGut(t *testing.T) {
	for _, part := range []genome.Feature{genome.CerealGut, genome.FruitGut, genome.MeatGut} {
		share := func(shift int8) world.Fixed {
			var build genome.Build
			build[part] = shift
			gut := creature.BuildOf(build).Gut()
			return [...]world.Fixed{gut.Cereal, gut.Fruit, gut.Meat}[part-genome.CerealGut]
		}
		if least := part.LeastShift(); share(least) != 0 || share(least+1) == 0 {
			t.Errorf("part %d is not gone at exactly %d", part, least)
		}
	}
}
