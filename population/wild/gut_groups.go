package wild

import (
	"cmp"
	"slices"

	"savannah/world"
)

// twoGroups sorts guts into two groups by k-means, in whole numbers so that every processor
// agrees. It returns their centres, the larger group's first, and the size of the smaller.
func twoGroups(guts []world.Gut) (centres [2]world.Gut, smaller int) {
	const rounds = 6
	farthest := func(from world.Gut) world.Gut {
		return slices.MaxFunc(guts, func(a, b world.Gut) int { return cmp.Compare(from.Unlikeness(a), from.Unlikeness(b)) })
	}
	centres[0] = meanGut(guts)
	centres[1] = farthest(centres[0])
	var groups [2][]world.Gut
	for round := 0; ; round++ {
		groups[0], groups[1] = groups[0][:0], groups[1][:0]
		for _, g := range guts {
			side := nearer(centres, g)
			groups[side] = append(groups[side], g)
		}
		if round == rounds {
			break
		}
		centres = [...]world.Gut{meanGut(groups[0]), meanGut(groups[1])}
	}
	if len(groups[1]) > len(groups[0]) {
		centres[0], centres[1] = centres[1], centres[0]
	}
	return centres, min(len(groups[0]), len(groups[1]))
}

func meanGut(guts []world.Gut) world.Gut {
	var cereal, fruit, meat int64
	for _, g := range guts {
		cereal, fruit, meat = cereal+int64(g.Cereal), fruit+int64(g.Fruit), meat+int64(g.Meat)
	}
	count := int64(max(len(guts), 1))
	return world.Gut{Cereal: world.Fixed(cereal / count), Fruit: world.Fixed(fruit / count), Meat: world.Fixed(meat / count)}
}

// nearer is which of two guts is more like a third; the first, if neither is.
func nearer(two [2]world.Gut, to world.Gut) int {
	if to.Unlikeness(two[1]) < to.Unlikeness(two[0]) {
		return 1
	}
	return 0
}
