package selection

import (
	"context"
	"math"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// purest is the pigments of each colour at its purest, from world.Red on.
var purest = [world.Colours][3]int{{255, 0, 0}, {255, 128, 0}, {255, 255, 0}, {0, 255, 0}, {0, 0, 255}, {170, 0, 255}}

// colours measure a coat from 0, as far from the colour as pigments can be, to 1.
func colours() (all []measure) {
	for i, target := range purest {
		all = append(all, measure{(world.Red + world.Colour(i)).String(), func(_ context.Context, g *genome.Genome, sex genome.Sex) (float64, error) {
			distance, furthest := 0, 0
			for channel, amount := range g.Looks(sex).Colour {
				distance += max(int(amount)-target[channel], target[channel]-int(amount))
				furthest += max(target[channel], 255-target[channel])
			}
			return float64(furthest-distance) / float64(furthest), nil
		}})
	}
	return all
}

// traits measure each feature of the body from 0, the least that genes can make it, to 1.
func traits() (all []measure) {
	for feature := range genome.FeatureCount {
		all = append(all, measure{names.Features.Name(feature), func(_ context.Context, g *genome.Genome, sex genome.Sex) (float64, error) {
			return (float64(g.Build(sex)[feature]) - math.MinInt8) / math.MaxUint8, nil
		}})
	}
	return all
}
