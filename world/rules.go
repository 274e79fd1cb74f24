package world

import (
	"math"

	"savannah/world/internal/fixed"
)

// rules are the settings in the form that a step uses. They never change.
type rules struct {
	nature
	menu menu

	efforts [ActionCount]effort
	slip    Fixed
	sight   *sight

	moveVariance, moveDeviation Fixed
	mapCapacity                 int

	damage, weather Fixed
	climates        [landformCount][2]Fixed // departures from a comfortable temperature, by season
	densAcross      int
	tending         Fixed // multiple of the usual regrowth
	capacity        int   // creatures and eggs at which nobody breeds, or 0 for no limit
	species         [speciesCount]speciesRules

	growth, provisioning            Fixed // in a step
	growthCost, eggCost, repairCost Fixed
}

func newRules(s *Settings, habitat habitat, society society) rules {
	r := rules{
		nature: habitat.nature(s), tending: One, sight: &standardSight, moveVariance: moveVariance, mapCapacity: mapCapacity,
		damage: fixed.From(s.Dangers.Damage), weather: fixed.From(s.Dangers.Weather), species: allSpeciesRules(s),
		growth: One / Fixed(s.Life.GrowthSteps), provisioning: One / Fixed(s.Life.GestationSteps),
		growthCost: fixed.From(s.Life.GrowthCost), eggCost: fixed.From(s.Life.EggCost), repairCost: fixed.From(s.Life.RepairCost),
	}
	if r.ecology == nil {
		r.ecology = standardBodies{}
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
	r.slip, r.efforts = motor.slip, motor.efforts.inStepUnits()
	r.moveDeviation = fixed.From(math.Sqrt(r.moveVariance.Float())) // square roots are exactly rounded
	for l := range landforms {
		for season, climate := range landforms[l].climate {
			r.climates[l][season] = (climate - One/2).Times(r.weather)
		}
	}
	society.adjust(&r, s)
	r.menu = newMenu(r.foods, r.tending, fixed.From(s.Resources.Regrowth))
	return r
}

// scaled converts an amount on the lone map to one on this map, in millionths.
func (s *Settings) scaled(amount Fixed, multiple float64) int64 {
	side := int64(s.Side())
	return int64(amount.Times(fixed.From(multiple))) * side * side / loneArea
}
