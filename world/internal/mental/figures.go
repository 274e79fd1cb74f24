package mental

import "savannah/world/internal/fixed"

// The thesis states these.
const (
	recognitionLimit = 5 * fixed.One
	memoryDecay      = 0.987 * fixed.One
)

// It leaves these open. They are calibrated and frozen with those of package world.
const (
	similarThickness  = 20              // levels by which cover or shade may differ from its memory
	leastImpression   = 0.2 * fixed.One // share of the way to full strength that a useless visit adds
	usefulImpression  = 0.6 * fixed.One // and what the most useful adds to that
	confidentVariance = 0.5 * fixed.One // below it, a place not found is half forgotten
	halfForgotten     = 53              // steps of decay that halve a memory
	shunSteps         = 100             // for which a disappointing place does not attract
	persistence       = 30              // moves toward a place before giving it up
	reviewSteps       = 8               // between choices of the most attractive places
	fadingSteps       = 1500            // of decay that halve a place's attraction
	halvingDistance   = 8 * fixed.One   // squares that do so
	halvingVariance   = 4 * fixed.One   // and variance
	suspicionGain     = 5               // suspicion of the last meal for each unit of health lost
)
