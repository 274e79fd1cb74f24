// Package sound makes the game's sounds in code: voices in voice.go, and all else in effects.go.
package sound

import (
	"math"

	"savannah/internal/window/screen"
)

const rate = screen.SampleRate

// wave is a sound being made, from -1 to 1.
type wave []float64

// add mixes in a source, which is told the seconds since it started. It fades in and out, so that it does not click.
func (w wave) add(start, seconds float64, source func(t float64) float64) wave {
	first, count := int(start*rate), int(seconds*rate)
	w = append(w, make(wave, max(first+count-len(w), 0))...)
	for i := range count {
		t := float64(i) / rate
		w[first+i] += source(t) * min(t/.003, (seconds-t)/.015, 1)
	}
	return w
}

// sound sets the loudest sample at a share of the most.
func (w wave) sound(loudness float64) screen.Sound {
	peak := 1e-9
	for _, level := range w {
		peak = max(peak, math.Abs(level))
	}
	samples := make(screen.Sound, len(w))
	for i, level := range w {
		samples[i] = int16(level / peak * loudness * math.MaxInt16)
	}
	return samples
}

// resonator rings at one frequency, as a mouth or a shell does.
type resonator struct{ pull, decay, last, before float64 }

func newResonator(hertz, bandwidth float64) *resonator {
	radius := math.Exp(-math.Pi * bandwidth / rate)
	return &resonator{pull: 2 * radius * math.Cos(2*math.Pi*hertz/rate), decay: radius * radius}
}

func (r *resonator) ring(in float64) float64 {
	r.last, r.before = in*(1-r.pull+r.decay)+r.pull*r.last-r.decay*r.before, r.last
	return r.last
}
