package baseline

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

// shortfall rises from 0 at the set point to 1 at nothing.
func shortfall(level, setPoint float32) float32 { return max(0, setPoint-level) / setPoint }

// excess rises from 0 at the set point to 1 at 1.
func excess(level, setPoint float32) float32 {
	return float32(max(0, level-setPoint) / (1 - setPoint)) // a division by a quarter compiles to a product
}

// nearNight is the thesis's proximity of night: 0 until Nightfall reaches one
// level, and 1 from a later one.
func (s stimuli) nearNight(from, span float32) float32 {
	return min(1, max(0, s.of(world.Nightfall)-from)/min(span, 1-from))
}

// hunger follows the scarcest of the three foods.
func (s stimuli) hunger() float32 {
	scarcest := min(s.Levels[world.Fat], s.Levels[world.Carbohydrate], s.Levels[world.Protein])
	return shortfall(fractions[scarcest], foodSatiety)
}

func (s stimuli) thirst() float32 { return shortfall(s.of(world.Hydration), waterSatiety) }

func (s stimuli) dirt() float32 { return 1 - s.of(world.Cleanliness) }

func (s stimuli) heat() float32 { return excess(s.of(world.Temperature), coolEnough) }

func (s stimuli) cold() float32 { return shortfall(s.of(world.Temperature), warmEnough) }

func (s stimuli) ailing() float32 { return when(s.of(world.Health) < lowHealth) }

// stepsSince reads SinceScan or SincePredator.
func (s stimuli) stepsSince(event world.Sense) float32 {
	return float32(s.Levels[event] / world.SinceScale)
}

func (s stimuli) scanDue() float32 { return min(1, s.stepsSince(world.SinceScan)/scanLapse) }

// alarm is 1 when a predator has been seen since the last scan.
func (s stimuli) alarm() float32 {
	return when(s.Levels[world.SincePredator] < s.Levels[world.SinceScan])
}
