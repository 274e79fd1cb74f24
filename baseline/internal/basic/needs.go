package basic

import "savannah/world"

// The tuned set points that every mechanism measures its needs from.
const (
	// The body vomits above 0.75, so satiety falls short of that.
	foodSatiety  = 0.62
	waterSatiety = 0.7
	// Health suffers outside 0.25 to 0.75, but so slowly at first that acting sooner does not pay.
	warmEnough = 0.26
	coolEnough = 0.75
)

// The thesis states these two.
const (
	lowHealth = 0.25
	scanLapse = 6 // steps after which a scan is fully due
)

// Shortfall rises from 0 at the set point to 1 at nothing.
func Shortfall(level, setPoint float32) float32 { return max(0, setPoint-level) / setPoint }

// Excess rises from 0 at the set point to 1 at 1.
func Excess(level, setPoint float32) float32 {
	return float32(max(0, level-setPoint) / (1 - setPoint)) // a division by a quarter compiles to a product
}

// nearNight is the thesis's proximity of night: 0 until Nightfall reaches one
// level, and 1 from a later one.
func (s Stimuli) nearNight(from, span float32) float32 {
	return min(1, max(0, s.Of(world.Nightfall)-from)/min(span, 1-from))
}

// Hunger follows the scarcest of the three foods.
func (s Stimuli) Hunger() float32 {
	scarcest := min(s.Levels[world.Fat], s.Levels[world.Carbohydrate], s.Levels[world.Protein])
	return Shortfall(Fractions[scarcest], foodSatiety)
}

// Thirst rises from 0 at satiety to 1.
func (s Stimuli) Thirst() float32 { return Shortfall(s.Of(world.Hydration), waterSatiety) }

// Dirt is the lack of cleanliness.
func (s Stimuli) Dirt() float32 { return 1 - s.Of(world.Cleanliness) }

// Heat is how far the body is too hot.
func (s Stimuli) Heat() float32 { return Excess(s.Of(world.Temperature), coolEnough) }

// Cold is how far the body is too cold.
func (s Stimuli) Cold() float32 { return Shortfall(s.Of(world.Temperature), warmEnough) }

// Unwell is 1 when health is low.
func (s Stimuli) Unwell() float32 { return When(s.Of(world.Health) < lowHealth) }

// stepsSince reads SinceScan or SincePredator.
func (s Stimuli) stepsSince(event world.Sense) float32 {
	return float32(s.Levels[event] / world.SinceScale)
}

// ScanDue rises to 1 in the steps after a scan.
func (s Stimuli) ScanDue() float32 { return min(1, s.stepsSince(world.SinceScan)/scanLapse) }

// Alarm is 1 when a predator has been seen since the last scan.
func (s Stimuli) Alarm() float32 {
	return When(s.Levels[world.SincePredator] < s.Levels[world.SinceScan])
}
