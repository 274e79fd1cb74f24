package world

import "savannah/world/internal/fixed"

// The thesis leaves every figure in this file open. They are calibrated on the
// drives baseline alone and frozen: TestTheFourWorldsAreFrozen, in package
// baseline, fails if a lone life changes.

// The day. The thesis gives the night's length and the order of the parts.
const (
	twilightSteps  = 42 // of sunrise, and of sunset
	afternoonStart = 208
)

// Weather. Each day draws its own rain and warmth.
const (
	rainChance  = 0.4 * One
	rainMemory  = 0.3 * One  // share of the ground's wetness that one day's weather decides
	rainEffect  = 0.5 * One  // how far wetness moves water and cereal from their usual value
	dailySwing  = 0.28 * One // of the air, from its mean to midday or midnight
	warmthSwing = 0.2 * One  // of a day's mean, at most
)

// Features on a lone map.
const (
	countSpread       = 0.25 * One // a count lies within this share of its mean
	meanCoverClusters = 12         // clusters of cover
	clusterSquares    = 5
	coverNearWater    = 0.5 * One
	meanShade         = 20
	meanLandmarks     = 12
	denOffset         = 2            // squares from the centre, at most
	fruitCycle        = 4 * DaySteps // from ripe to ripe
	leanestFruit      = 0.15 * One   // share of its best that a tree keeps out of season
	fruitTurnover     = 0.5 * One    // trees that die in a day, and that spring up
	poorestHelping    = 0.03 * One   // a source with less than this is not worth coming back to soon
	shortestLatency   = 20           // steps from a toxic meal to its sickness
	vomitDamage       = 0.02 * One
)

// What each kind of square holds, and how thick its vegetation is.
var (
	waterWorth     = fixed.Range(0.45*One, 0.95*One) // the thesis gives the mean
	fruitWorth     = fixed.Range(0.3*One, 0.8*One)
	cerealWorth    = fixed.Range(0.1*One, 0.45*One)
	coverThickness = fixed.Range(0.6*One, One)
	shadeThickness = fixed.Range(0.3*One, 0.5*One)
	fruitThickness = fixed.Range(0.2*One, 0.4*One)
)

// The body.
const (
	firstStores = 0.55 * One
	warming     = 0.08 * One // share of the way to its surroundings that temperature goes in a step

	// Shares of the air's heat or cold that a square keeps off.
	denInsulation   = 0.85 * One
	shadeInsulation = 0.75 * One
	coverInsulation = 0.45 * One
	fruitInsulation = 0.35 * One
)

// Animals.
const (
	firstMates    = 6
	nightFlying   = 0.6 * One // share of air predators that come in the night
	waterPull     = 0.2 * One // chance that a ground predator's move is toward water in sight
	predatorRest  = 20        // steps after a chase before it hunts again
	keenness      = 4         // how much more visible a quarry is to the predator chasing it
	pounceSuccess = 0.7 * One
	courtshipHold = 4 // steps for which an answered courtship lasts

	// Full vegetation cuts the chance of being seen by this share, and adds this
	// share of what is left to the chance of escape.
	concealment = 0.7 * One
	coverEscape = 0.75 * One
	// Bystanders and angry mates are easier to dodge: this share of failed escapes succeeds.
	clumsiness = 0.6 * One
)

// How each animal wanders: the mean steps between moves, and the chance that a
// move follows its heading. Together they set how long a crossing takes, which
// keeps the numbers near those that the thesis starts with.
var (
	preyGait      = gait{pause: 8, purpose: 0.45 * One}
	groundGait    = gait{pause: 2, purpose: 0.2 * One}
	airGait       = gait{pause: 2, purpose: 0.2 * One}
	bystanderGait = gait{pause: 20, purpose: 0.45 * One}
	mateGait      = gait{pause: 2, purpose: 0.45 * One}
)

// spotting is a predator's chance in a step of seeing a fully conspicuous
// animal in the open, by the moves between them.
var spotting = [SightReach + 1]Fixed{0.45 * One, 0.25 * One, 0.12 * One, 0.06 * One}

var airBlow = blow{
	cause:  ByAirPredator,
	damage: []outcome{{0.55 * One, fixed.Range(0, 0.3*One)}, {0.45 * One, fixed.Range(0.3*One, One)}},
	injury: []outcome{{0.3 * One, fixed.Range(0, 0.5*One)}},
}

// standardMotor gives, in hundredths: the burn against the thesis's mean, the
// heat added, the share of the best recovery, how conspicuous the action is and
// the chance of escape in the open. The thesis fixes the recovery of sleep and
// cleaning, and that freezing in cover is a sixteenth as visible as mating in
// the open.
var standardMotor = motor{slip: motorError, efforts: effortTable{
	Move:       {130, 3, 25, 75, 35},
	MoveFast:   {230, 12, 0, 95, 65},
	Look:       {85, 0, 50, 45, 30},
	Clean:      {100, 1, 70, 60, 20},
	EatCereal:  {100, 1, 40, 60, 20},
	EatFruit:   {100, 1, 40, 60, 20},
	Pounce:     {230, 12, 0, 95, 20},
	Drink:      {100, 0, 40, 60, 20},
	Rest:       {70, -8, 80, 30, 20},
	Freeze:     {80, -2, 50, 14, 30},
	LookAround: {90, 0, 50, 50, 30},
	Sleep:      {55, -4, 100, 25, 5},
	Court:      {160, 6, 15, 90, 20},
	Mate:       {230, 14, 0, 100, 10},
	Play:       {130, 3, 25, 75, 20},
}}

// alteredMotor slips more often, and has other costs and conspicuousness.
var alteredMotor = motor{slip: 0.015 * One, efforts: effortTable{
	Move:       {100, 2, 25, 48, 35},
	MoveFast:   {170, 9, 0, 58, 65},
	Look:       {75, 0, 50, 25, 30},
	Clean:      {90, 1, 70, 30, 20},
	EatCereal:  {90, 1, 40, 30, 20},
	EatFruit:   {90, 1, 40, 30, 20},
	Pounce:     {170, 9, 0, 60, 20},
	Drink:      {90, 0, 40, 30, 20},
	Rest:       {60, -8, 80, 15, 20},
	Freeze:     {70, -2, 50, 8, 30},
	LookAround: {80, 0, 50, 28, 30},
	Sleep:      {45, -4, 100, 15, 5},
	Court:      {120, 5, 15, 55, 20},
	Mate:       {170, 11, 0, 70, 10},
	Play:       {100, 2, 25, 35, 20},
}}

// standardSight has the thesis's twilight, and its example's 0.5 at three
// squares and 1 for looking that way.
var standardSight = sight{
	distance: [SightReach]Fixed{One, 0.7 * One, 0.5 * One},
	dropped:  [SightReach]Fixed{0.08 * One, 0.85 * One, 0.95 * One},
	twilight: twilight,
	toward:   One, around: 0.95 * One, still: 0.85 * One, moving: 0.75 * One, busy: 0.6 * One,
	own: 0.16 * One, between: 0.35 * One, target: 0.2 * One,
	phantom: 0.01 * One,
}

// alteredSight weighs the time of day, vegetation and the action differently.
var alteredSight = sight{
	distance: [SightReach]Fixed{One, 0.7 * One, 0.5 * One},
	dropped:  [SightReach]Fixed{0.7 * One, 0.95 * One, 0.95 * One},
	twilight: 0.35 * One,
	toward:   One, around: 0.8 * One, still: 0.6 * One, moving: 0.45 * One, busy: 0.35 * One,
	own: 0.25 * One, between: 0.5 * One, target: 0.3 * One,
	phantom: 0.01 * One,
}

// The map.
const (
	alteredMapCapacity = 60
	appearances        = 12 // that features of one kind come in; with fewer, false matches undo the map
	landmarkUtility    = 0.8 * One
)
