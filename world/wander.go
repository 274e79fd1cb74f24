package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
)

// gait is how a species wanders.
type gait struct {
	pause   int   // mean steps between moves
	purpose Fixed // chance that a move follows the heading
}

func (a *animal) decide(w *World) bool {
	a.to, a.turn, a.caught = a.At, a.Heading, false
	herd := &w.rules.species[a.Species]
	if herd.hunter != nil && a.hunt(w, herd.hunter) {
		return true
	}
	if a.Due > w.now {
		return false
	}
	a.wander(w, herd)
	return true
}

// wander balances an animal's heading, chance and a ground predator's thirst.
func (a *animal) wander(w *World, herd *speciesRules) {
	luck, gait := rng.Dice(a.Random.Bits()), herd.gait
	a.Due = w.now + 1 + Time(luck.Below(2*gait.pause-1))
	astray := luck.Below(Directions)
	d := Direction(fixed.Pick(luck.Chance(gait.purpose), int(a.Heading), astray))
	if a.Species == GroundPredatorAnimal && luck.Chance(waterPull) {
		if water, found := w.grid.nearest(a.At, WaterSource, nearWater); found && water != a.At {
			d = a.At.Bearing(water)
		}
	}
	if herd.flocks {
		d = a.flock(w, d, &luck)
	}
	switch next := a.At.Step(d); w.grid.square(next).Terrain {
	case DenSite:
	case Outside:
		w.society.atEdge(&w.grid, a, d)
	default:
		a.to = next
	}
}
