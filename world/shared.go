package world

// The thesis has no shared savannah, so every figure in this file is ours. None
// of them touches a lone life.

// LifeCycle sets the pace and the price of life in a shared savannah. A cost is
// in units of a grown body's store of carbohydrate, with the other stores in
// proportion to their daily use.
type LifeCycle struct {
	GrowthSteps     int     `toml:"growth-steps" comment:"from nothing to full size, at the fastest"`
	GestationSteps  int     `toml:"gestation-steps" comment:"to provision a full egg"`
	IncubationSteps int     `toml:"incubation-steps" comment:"from laying to hatching"`
	GrowthCost      float64 `toml:"growth-cost" comment:"of growing from nothing to full size"`
	EggCost         float64 `toml:"egg-cost" comment:"of a full egg"`
	RepairCost      float64 `toml:"repair-cost" comment:"extra need, by the tenth day, of a body that will not age"`
}

// Shared returns the same world for a population: larger, with many dens, with
// other creatures as the mates, and with milder dangers, because a lineage
// cannot outlast the death rates of a lone life.
func (s Settings) Shared(population int) Settings {
	if s.lone() {
		s.Dangers.GroundPredators *= 0.25
		s.Dangers.AirPredators *= 0.25
		s.Dangers.Hazards *= 0.25
		s.Dangers.Bystanders *= 0.4
		s.Dangers.Damage *= 0.6
	}
	s.Population = population
	return s
}

const (
	sharedRoom       = 40
	sharedDenSpacing = 11
)

var sharedLifeCycle = LifeCycle{
	GrowthSteps: 1000, GestationSteps: 200, IncubationSteps: 100,
	GrowthCost: 0.6, EggCost: 0.3, RepairCost: 1.5,
}
