package world

import "math"

// rules are the settings in the form that a step uses. They never change.
type rules struct {
	nature
	menu menu

	efforts [ActionCount]exertion
	slip    Fixed
	sight   *sight

	moveVariance, moveDeviation Fixed
	mapCapacity                 int

	damage, weather Fixed
	densAcross      int
	tending         Fixed // multiple of the usual regrowth
	capacity        int   // creatures and eggs at which nobody breeds, or 0 for no limit
	herds           [speciesCount]herd

	growth, provisioning            Fixed // in a step
	growthCost, eggCost, repairCost Fixed
}

func newRules(s *Settings, habitat habitat, society society) rules {
	r := rules{
		nature: habitat.nature(s), tending: One, sight: &standardSight, moveVariance: moveVariance, mapCapacity: mapCapacity,
		damage: fixed(s.Dangers.Damage), weather: fixed(s.Dangers.Weather), herds: newHerds(s),
		growth: One / Fixed(s.Life.GrowthSteps), provisioning: One / Fixed(s.Life.GestationSteps),
		growthCost: fixed(s.Life.GrowthCost), eggCost: fixed(s.Life.EggCost), repairCost: fixed(s.Life.RepairCost),
	}
	motor := &standardMotor
	if s.Altered.Motor {
		motor = &alteredMotor
	}
	if s.Altered.Perception {
		r.sight = &alteredSight
	}
	if s.Altered.Navigation {
		r.moveVariance, r.mapCapacity = alteredMoveVariance, alteredMapCapacity
	}
	r.slip, r.efforts = motor.slip, motor.efforts.exertions()
	r.moveDeviation = fixed(math.Sqrt(r.moveVariance.Float())) // square roots are exactly rounded
	society.adjust(&r, s)
	r.menu = newMenu(r.foods, r.tending, fixed(s.Resources.Regrowth))
	return r
}

// scaled converts an amount on the lone map to one on this map, in millionths.
func (s *Settings) scaled(amount Fixed, multiple float64) int64 {
	side := int64(s.Side())
	return int64(amount.times(fixed(multiple))) * side * side / loneArea
}
