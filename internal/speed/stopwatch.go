package speed

import "time"

// stopwatch times consecutive stretches of work.
type stopwatch struct {
	start time.Time
	last  time.Duration
	// lapCost is what a lap itself costs, which is left out of every lap.
	lapCost float64
}

func newStopwatch() *stopwatch {
	s := &stopwatch{start: time.Now()}
	const laps = 1000
	s.lapCost = fastest(func() (total float64) {
		s.lap()
		for range laps {
			total += s.lap()
		}
		return total / laps
	})
	return s
}

// lap returns the nanoseconds since the last lap.
func (s *stopwatch) lap() float64 {
	now := time.Since(s.start)
	elapsed := now - s.last
	s.last = now
	return float64(elapsed) - s.lapCost
}

// repeats is how often each piece of work is timed. The work is the same each
// time, so the fastest run is the one that other programs disturbed least.
const repeats = 7

func keepFastest(best *float64, ns float64, repeat int) {
	if repeat == 0 || ns < *best {
		*best = ns
	}
}

func fastest(run func() float64) (best float64) {
	for repeat := range repeats {
		keepFastest(&best, run(), repeat)
	}
	return best
}
