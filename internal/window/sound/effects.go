package sound

import (
	"math"
	"math/rand/v2"
	"sync"

	"savannah/internal/window/screen"
)

// An Effect is made when it is first needed.
type Effect func() screen.Sound

func effect(loudness float64, build func() wave) Effect {
	return sync.OnceValue(func() screen.Sound { return build().sound(loudness) })
}

// The effects.
var (
	Pet   = effect(.22, func() wave { return bells(.07, 784, 1047) })
	Slap  = effect(.4, func() wave { return wave{}.add(0, .12, burst(1500, 45)).add(0, .12, bell(170, 35)) })
	Wave  = effect(.16, func() wave { return bells(.09, 1319, 1047, 1319) })
	Lift  = effect(.2, func() wave { return wave{}.add(0, .1, slide(300, 3000)) })
	Drop  = effect(.2, func() wave { return wave{}.add(0, .1, slide(420, -2400)) })
	Munch = effect(.14, func() wave { return wave{}.add(0, .07, burst(900, 50)).add(.13, .07, burst(700, 50)) })
	Sip   = effect(.1, func() wave { return wave{}.add(0, .06, slide(500, 7000)).add(.12, .06, slide(620, 7000)) })
	Crack = effect(.3, func() wave { return wave{}.add(0, .04, burst(3200, 120)).add(.05, .06, burst(2400, 90)) })
	Hatch = effect(.3, func() wave { return bells(.09, 523, 659, 784, 1047) })
	Alert = effect(.2, func() wave { return bells(.16, 440, 349) })
)

func bell(hertz, fading float64) func(float64) float64 {
	return func(t float64) float64 {
		return (math.Sin(2*math.Pi*hertz*t) + .25*math.Sin(4*math.Pi*hertz*t)) * math.Exp(-fading*t)
	}
}

// bells rings some notes, a gap apart.
func bells(gap float64, notes ...float64) (w wave) {
	for i, hertz := range notes {
		w = w.add(gap*float64(i), .4, bell(hertz, 10))
	}
	return w
}

// slide is a tone that rises by so many hertz a second.
func slide(hertz, rising float64) func(float64) float64 {
	return func(t float64) float64 { return math.Sin(2 * math.Pi * (hertz + rising*t/2) * t) }
}

// burst is noise around a frequency.
func burst(hertz, fading float64) func(float64) float64 {
	random, body := rand.New(rand.NewPCG(uint64(hertz), 0)), newResonator(hertz, hertz/2)
	return func(t float64) float64 { return body.ring(2*random.Float64()-1) * math.Exp(-fading*t) }
}
