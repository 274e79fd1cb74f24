package world

import "savannah/world/internal/fixed"

// DayPart is one of the six parts of a day.
type DayPart uint8

// The parts of a day. Step 0 is the start of sunrise.
const (
	Sunrise DayPart = iota
	Morning
	Midday
	Afternoon
	Sunset
	Night
)

func (p DayPart) String() string {
	return [...]string{"sunrise", "morning", "midday", "afternoon", "sunset", "night"}[p]
}

const (
	dusk = DaySteps - nightSteps
	noon = dusk / 2
)

// Time counts steps from the world's first sunrise.
type Time int64

// Day is the number of whole days gone.
func (t Time) Day() int { return int(t / DaySteps) }

// OfDay is the number of steps since sunrise began.
func (t Time) OfDay() int { return int(t % DaySteps) }

// Part is the part of the day.
func (t Time) Part() DayPart {
	switch step := t.OfDay(); {
	case step >= dusk:
		return Night
	case step >= dusk-twilightSteps:
		return Sunset
	case step >= afternoonStart:
		return Afternoon
	case step >= dusk-afternoonStart:
		return Midday
	case step >= twilightSteps:
		return Morning
	}
	return Sunrise
}

// Weather is the same over the whole map.
type Weather struct {
	Rain    Fixed  `msgpack:"Rain"`    // today's, from 0 to 1
	Wetness Fixed  `msgpack:"Wetness"` // the rain of the last few days
	Warmth  Fixed  `msgpack:"Warmth"`  // today's departure from a mild day
	Random  Stream `msgpack:"Random"`
}

const meanRain = rainChance / 2

func (w *Weather) dawn() {
	w.Rain = draw(&w.Random, []outcome{{rainChance, fixed.Range(0, One)}})
	w.Wetness = w.Wetness.Toward(w.Rain, rainMemory)
	w.Warmth = w.Random.Within(fixed.Range(-warmthSwing, warmthSwing))
}
