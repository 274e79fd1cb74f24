package live

import (
	"math"
	"time"
)

// pacer says when each step is due.
type pacer struct {
	pace float64 // steps a second; zero is paused, and infinity flat out
	due  time.Time
}

// longestWait lets a paused run autosave and its meter settle.
const longestWait = time.Second / 2

func (p *pacer) wait(now time.Time) time.Duration {
	if p.pace == 0 {
		return longestWait
	}
	return min(p.due.Sub(now), longestWait)
}

// take reports whether a step is due, and if so books the next.
func (p *pacer) take(now time.Time) bool {
	if p.pace == 0 || now.Before(p.due) {
		return false
	}
	// A little lateness is made up, so that the pace is kept; a lot is forgiven, so that no burst follows a stall.
	if now.Sub(p.due) > time.Second/10 {
		p.due = now
	}
	p.due = p.due.Add(p.interval())
	return true
}

func (p *pacer) interval() time.Duration {
	return time.Duration(float64(time.Second) / math.Max(p.pace, 1))
}

// meter measures the pace really kept.
type meter struct {
	since time.Time
	steps int
	pace  float64 // as asked for during this measurement
	rate  float64
}

// note counts a step, if there was one, and returns the rate.
func (m *meter) note(now time.Time, stepped bool, pace float64) float64 {
	if pace != m.pace {
		*m = meter{since: now, pace: pace, rate: min(m.rate, pace)}
	} else if stepped {
		m.steps++
		if elapsed := now.Sub(m.since); elapsed > time.Second/2 {
			*m = meter{since: now, pace: pace, rate: float64(m.steps) / elapsed.Seconds()}
		}
	}
	return m.rate
}
