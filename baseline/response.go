package baseline

import "savannah/world"

// The tuned thresholds of the responses.
const (
	worthDrinking  = 0.04
	worthEating    = 0.06
	worthFollowing = 0.08 // a faint sight or memory of food, water or a mate
	denseCover     = 0.59
)

// respond is what the winning system does, for its own needs alone (thesis
// section 9.3.1). Drives and Lorenz differ only in how they pick the winner.
func (w walker) respond(s stimuli, winner system) world.Action {
	switch winner {
	case avoidGroundPredators:
		return w.escape(s, world.GroundPredator)
	case avoidAirPredators:
		return w.escape(s, world.AirPredator)
	case avoidHazards:
		return w.avoid(s, world.Hazard)
	case avoidBystanders:
		return w.avoid(s, world.Bystander)
	case avoidEdges:
		return w.avoid(s, world.Edge)
	case scan:
		if threat := s.predator(); threat.level > 0 {
			return world.Look.Toward(threat.direction)
		}
		return world.LookAround
	case sleepInDen, keepBearings:
		if s.inDen() {
			return world.Sleep
		}
		if s.benighted() {
			return world.Freeze
		}
		return w.goHome(s)
	case stayNearCover:
		if cover := s.peak(world.Shelter); cover.level > 0 {
			return cover.approach()
		}
		return w.goHome(s)
	case getWater:
		if atWater(s) {
			return world.Drink
		}
		return w.seek(s, s.water(), worthFollowing)
	case getFood:
		if atFood(s) {
			return s.eat()
		}
		return w.seek(s, s.food(), worthFollowing)
	case keepCool, keepWarm:
		return w.shelter(s, winner == keepCool)
	case keepClean:
		if s.inDen() {
			return w.explore(s)
		}
		return world.Clean
	}
	return w.woo(s)
}

// escape looks at a doubtful predator, and hides or runs from a certain one.
func (w walker) escape(s stimuli, predator world.Field) world.Action {
	threat, cover := s.peak(predator), s.peak(world.Shelter)
	switch {
	case s.inDen():
		return world.Rest
	case s.anywhere(predator) < withinThree:
		return world.Look.Toward(threat.direction)
	case s.here(world.Shelter) > denseCover:
		return world.Freeze
	case cover.level > denseCover && s.toward(predator, cover.direction) == 0:
		return cover.approach()
	}
	return world.MoveFast.Toward(w.clear(s, w.awayFrom(s, threat), predator, withinTwo))
}

// shelter gets out of the weather. Failing that, a hot animal rests and a cold
// one keeps moving.
func (w walker) shelter(s stimuli, hot bool) world.Action {
	seen := s.shade()
	switch {
	case sheltered(s) && hot, s.inDen():
		return world.Rest
	case sheltered(s):
		return world.LookAround
	case seen.level == 0 && hot:
		return world.Rest
	}
	return w.seek(s, seen, 0)
}

func (w walker) woo(s stimuli) world.Action {
	switch {
	case s.courted():
		return world.Mate
	case s.here(world.Partner) > 0 && !s.inDen():
		return world.Court
	}
	return w.seek(s, s.peak(world.Partner), worthFollowing)
}

// benighted reports that it is night and the den is not where it was thought
// to be. Groping for it is then more dangerous than lying low.
func (s stimuli) benighted() bool { return s.night() && s.absent(world.RecalledDen) }

func atWater(s stimuli) bool { return s.here(world.Water) > worthDrinking }

func atFood(s stimuli) bool {
	_, worth := s.meal()
	return worth > worthEating
}

func sheltered(s stimuli) bool { return s.here(world.Shelter) > 0 }
