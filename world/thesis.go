package world

import "savannah/world/internal/fixed"

// Every figure in this file is stated in Tyrrell's thesis (1993), chapters 3
// and 4. Those that it leaves open are in calibrated.go.

// Space and time.
const (
	// LoneSize is the side of the map in a lone life.
	LoneSize = 25
	// DaySteps is the length of a day and its night.
	DaySteps = 500
	// LifeSteps is the longest life.
	LifeSteps = 10 * DaySteps

	nightSteps = 167 // a third of the day
	primeSteps = LifeSteps / 2
	loneArea   = LoneSize * LoneSize
)

// The body.
const (
	bestRecovery   = 0.005 * One
	lowLevel       = 0.25 * One
	highLevel      = 0.75 * One
	soiling        = 0.001 * One
	cleaningShare  = 0.15 * One
	motorError     = 0.01 * One
	incapacitated  = 0.1 * One
	edgeDamage     = 0.01 * One
	internalNoise  = 0.002 * One
	longestLatency = 500 // steps from a toxic meal to its sickness
)

// meanBurn is what an average step uses.
var meanBurn = Stores{0.0008 * One, 0.0010 * One, 0.0005 * One, 0.0012 * One}

// Food and water. What a source holds is calibrated.
var (
	water = food{
		action: Drink, growsOn: WaterSource, bite: fullDrink, liquid: One, helping: &gulp,
		worth: waterWorth, regrowth: 0.003 * One, toxic: 0.05 * One, toxin: 0.2 * One,
	}
	fruit = food{
		action: EatFruit, source: FromFruit, growsOn: FruitTree, bite: fullMeal, solid: One, yield: Stores{0.35 * One, 0.475 * One, 0.175 * One}, helping: &gulp,
		worth: fruitWorth, regrowth: 0.3 * One / DaySteps, toxic: 0.1 * One, toxin: 0.4 * One,
	}
	cereal = food{
		action: EatCereal, source: FromCereal, growsOn: CerealPatch, bite: 0.2 * One, solid: One, yield: Stores{0.25 * One, 0.55 * One, 0.2 * One}, helping: &gulp,
		worth: cerealWorth, regrowth: 0.2 * One / DaySteps, toxic: 0.05 * One, toxin: 0.15 * One,
	}
	prey = food{action: Pounce, source: FromPrey, animal: markPrey, bite: bestPrey, solid: One, yield: Stores{0.4 * One, 0.28 * One, 0.28 * One}, helping: &gulp}
)

const fullDrink, fullMeal, bestPrey = 0.06 * One, 0.4 * One, 0.25 * One

// Features on a lone map.
const (
	meanWater      = 30
	meanCereal     = 60
	meanHazards    = 13
	fruitNearWater = 0.7 * One
	nearWater      = 2 // squares
)

var fruitCount = fixed.Range(50*One, 80*One)

// Animals on a lone map: how many at first, and how many enter in a day.
const (
	firstPrey, dailyPrey             = 20, 30 * One
	firstGround, dailyGround         = 2, 4 * One
	firstAir, dailyAir               = 2, 5 * One
	firstBystanders, dailyBystanders = 13, 7.5 * One
	dailyMates                       = 30 * One

	hungryShare    = 0.9 * One
	receptiveShare = 0.5 * One
)

// Predators. The air predator's blow is only said to be worse.
var (
	groundHunter = hunter{sightSquared: 6, fastest: 3, patience: [2]int{6, 13}, blow: &groundBlow}
	airHunter    = hunter{sightSquared: 9, fastest: 4, patience: [2]int{4, 8}, blow: &airBlow}
)

// What can strike a body.
var (
	groundBlow = blow{
		cause:  ByGroundPredator,
		damage: []outcome{{0.65 * One, fixed.Range(0, 0.3*One)}, {0.35 * One, fixed.Range(0.3*One, One)}},
		injury: []outcome{{0.25 * One, fixed.Range(0, 0.5*One)}},
	}
	hazardBlow = blow{
		cause:  ByHazard,
		damage: []outcome{{0.4 * One, fixed.Range(0, 0.6*One)}, {0.1 * One, fixed.Range(0.6*One, One)}},
		injury: []outcome{{0.3 * One, fixed.Range(0, 0.5*One)}, {0.05 * One, fixed.Range(0.5*One, One)}, {0.15 * One, fixed.Range(One, One)}},
	}
	bystanderBlow = blow{
		cause:  ByBystander,
		damage: []outcome{{One, fixed.Range(0, 0.4*One)}},
		injury: []outcome{{One, fixed.Range(0, 0.4*One)}},
	}
	mateBlow = blow{
		cause:  ByMate,
		damage: []outcome{{One, fixed.Range(0, 0.25*One)}},
		injury: []outcome{{0.05 * One, fixed.Range(0, 0.2*One)}},
	}
)

// Perception and navigation.
const (
	// SightReach is how many squares a standard body sees when looking; one less otherwise.
	SightReach = 3
	twilight   = 0.5 * One

	moveVariance        = 0.05 * One
	alteredMoveVariance = 3 * moveVariance
	mapCapacity         = 100
)
