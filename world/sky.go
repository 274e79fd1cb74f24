package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

type season uint8

// A habitat without seasons is always in summer.
const (
	summer season = iota
	winter
)

// sky is what the time and the weather mean for one step.
type sky struct {
	light     Fixed
	air       Fixed // departure from a comfortable temperature
	lushness  Fixed // multiple of their usual value that water and cereal have
	ripening  uint8 // of the fruit cycle
	nightfall uint8
	darkness  uint8
	season    season
}

// followDay gives the sky the thesis's day and night, its weather and its fruit cycle.
func (s *sky) followDay(now Time, weather *Weather, r *rules) {
	step := now.OfDay()
	fromNoon := min(fixed.Abs(step-noon), DaySteps+noon-step)
	s.air = (weather.Warmth + dailySwing - Fixed(fromNoon)*(4*dailySwing/DaySteps)).Times(r.weather)
	s.lushness = One + (weather.Wetness - meanRain).Over(meanRain).Times(rainEffect)
	s.ripening = uint8(now % fruitCycle * 256 / fruitCycle)
	s.nightfall = fixed.Saturate(max(0, step-afternoonStart) * 255 / (dusk - afternoonStart))
	switch now.Part() {
	case Sunrise, Sunset:
		s.light, s.darkness = r.sight.twilight, 128
	case Night:
		s.light, s.darkness = 0, 255
	}
}

// followSeasons gives the sky a summer and then a winter, each of some steps.
func (s *sky) followSeasons(now Time, steps int) { s.season = season(now / Time(steps) % 2) }

func (w *World) readSky() {
	w.sky = sky{light: One, lushness: One, season: summer}
	w.habitat.shapeSky(w)
}

// passTime ends a step.
func (w *World) passTime() {
	w.now++
	w.habitat.changeLand(w)
	w.readSky()
}

// air is how far the open air on a cell is from a comfortable temperature.
func (w *World) air(at space.Cell) Fixed {
	return w.sky.air + w.rules.climates[w.grid.landforms[at]][w.sky.season]
}
