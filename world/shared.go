package world

import "savannah/world/internal/fixed"

// The thesis has no shared savannah, so every figure in this file is ours. None
// of them touches a lone life.

// LifeCycle sets the pace and the price of life in a shared savannah. A cost is
// in units of a grown body's store of carbohydrate, with the other stores in
// proportion to their daily use.
type LifeCycle struct {
	GrowthSteps     int     `msgpack:"GrowthSteps" toml:"growth-steps" comment:"from nothing to full size, at the fastest"`
	GestationSteps  int     `msgpack:"GestationSteps" toml:"gestation-steps" comment:"to provision a full egg"`
	IncubationSteps int     `msgpack:"IncubationSteps" toml:"incubation-steps" comment:"from laying to hatching"`
	GrowthCost      float64 `msgpack:"GrowthCost" toml:"growth-cost" comment:"of growing from nothing to full size"`
	EggCost         float64 `msgpack:"EggCost" toml:"egg-cost" comment:"of a full egg"`
	RepairCost      float64 `msgpack:"RepairCost" toml:"repair-cost" comment:"extra need, by the tenth day, of a body that will not age"`
	Tended          bool    `toml:"tended" msgpack:"Tended,omitempty" comment:"food comes back four times as fast, and breeding pauses at twice the population"`
	ExtraDays       int     `toml:"extra-days" msgpack:"ExtraDays,omitempty" comment:"of adulthood; each creature has from this many to half as many again"`
	Arranged        bool    `toml:"arranged" msgpack:"Arranged,omitempty" comment:"a creature breeds only once the player pairs it or lets it"`
}

// ForPets is the same life cycle for creatures that a player keeps: they live for 60 days or more, and breed when paired.
func (l LifeCycle) ForPets() LifeCycle {
	l.ExtraDays, l.Arranged = 54, true
	return l
}

// InTheWild undoes ForPets.
func (l LifeCycle) InTheWild() LifeCycle {
	l.ExtraDays, l.Arranged = 0, false
	return l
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
		if share := s.home().share; share != nil {
			share(&s)
		}
	}
	s.Population = population
	return s
}

const (
	sharedRoom       = 28
	sharedDenSpacing = 11
)

var sharedLifeCycle = LifeCycle{
	GrowthSteps: 1000, GestationSteps: 200, IncubationSteps: 100,
	GrowthCost: 0.6, EggCost: 0.3, RepairCost: 2.5,
}

// The life cycle.
const (
	smallestParent   = 0.85 * One // size below which no chemistry can make a body fertile
	fertileGrowth    = 0.25 * One // share of the usual growth that is left after puberty
	poorestEgg       = 0.35 * One // provision below which an egg is lost
	senescentHealing = 0.4 * One  // share of the usual recovery
	eggRisk          = 0.1 * One  // in a step with a ground predator or bystander on its square

	// Creatures move at once, and two that approach each other would swap squares
	// for ever if they had to share one. They court from adjacent squares, and
	// can mate after one has moved on.
	matingReach = 2
)

// A hatchling's size and stores, from an empty egg to a full one. It holds
// about what its mother paid, so that eggs make no food.
var (
	hatchlingSize   = fixed.Range(0.15*One, 0.4*One)
	hatchlingStores = fixed.Range(0.25*One, 0.55*One)
)

// Herds of bystanders: their size at the start, and the weight of each rule.
const (
	herdSize                                  = 5
	momentum, cohesion, alignment, separation = 2, 2, 3, 3
)

// The hand and its things.
const (
	// Earshot is the squares that the hand and the teaching machine reach; a creature reaches SightReach.
	Earshot      = 6
	lessonSteps  = 8 // between the machine's lessons
	rottingSteps = DaySteps
)
