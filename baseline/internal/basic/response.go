package basic

import "savannah/world"

// The tuned thresholds of the responses.
const (
	worthDrinking  = 0.04
	WorthEating    = 0.06
	WorthFollowing = 0.08 // a faint sight or memory of food, water or a mate
	DenseCover     = 0.59
)

// Respond is what the winning system does, for its own needs alone (thesis
// section 9.3.1). Drives and Lorenz differ only in how they pick the winner.
func (w Walker) Respond(s Stimuli, winner System) world.Action {
	switch winner {
	case AvoidGroundPredators:
		return w.Escape(s, world.GroundPredator)
	case AvoidAirPredators:
		return w.Escape(s, world.AirPredator)
	case AvoidHazards:
		return w.Avoid(s, world.Hazard)
	case AvoidBystanders:
		return w.Avoid(s, world.Bystander)
	case AvoidEdges:
		return w.Avoid(s, world.Edge)
	case Scan:
		if threat := s.Predator(); threat.Level > 0 {
			return world.Look.Toward(threat.Direction)
		}
		return world.LookAround
	case SleepInDen, KeepBearings:
		if s.InDen() {
			return world.Sleep
		}
		if s.LostAtNight() {
			return world.Freeze
		}
		return w.GoHome(s)
	case StayNearCover:
		if cover := s.Peak(world.Shelter); cover.Level > 0 {
			return cover.Approach()
		}
		return w.GoHome(s)
	case GetWater:
		if AtWater(s) {
			return world.Drink
		}
		return w.seek(s, s.Water(), WorthFollowing)
	case GetFood:
		if AtFood(s) {
			return s.Eat()
		}
		return w.seek(s, s.Food(), WorthFollowing)
	case KeepCool, KeepWarm:
		return w.shelter(s, winner == KeepCool)
	case KeepClean:
		if s.InDen() {
			return w.Explore(s)
		}
		return world.Clean
	}
	return w.Court(s)
}

// Escape looks at a doubtful predator, and hides or runs from a certain one.
func (w Walker) Escape(s Stimuli, predator world.Field) world.Action {
	threat, cover := s.Peak(predator), s.Peak(world.Shelter)
	switch {
	case s.InDen():
		return world.Rest
	case s.Anywhere(predator) < WithinThree:
		return world.Look.Toward(threat.Direction)
	case s.Here(world.Shelter) > DenseCover:
		return world.Freeze
	case cover.Level > DenseCover && s.Toward(predator, cover.Direction) == 0:
		return cover.Approach()
	}
	return world.MoveFast.Toward(w.ClearDirection(s, w.AwayFrom(s, threat), predator, WithinTwo))
}

// shelter gets out of the weather. Failing that, a hot animal rests and a cold
// one keeps moving.
func (w Walker) shelter(s Stimuli, hot bool) world.Action {
	seen := s.Shade()
	switch {
	case Sheltered(s) && hot, s.InDen():
		return world.Rest
	case Sheltered(s):
		return world.LookAround
	case seen.Level == 0 && hot:
		return world.Rest
	}
	return w.seek(s, seen, 0)
}

// Court mates, courts or looks for a mate, whichever comes next.
func (w Walker) Court(s Stimuli) world.Action {
	switch {
	case s.Courted():
		return world.Mate
	case s.Here(world.Partner) > 0 && !s.InDen():
		return world.Court
	}
	return w.seek(s, s.Peak(world.Partner), WorthFollowing)
}

// LostAtNight reports that it is night and the den is not where it was thought
// to be. Groping for it is then more dangerous than lying low.
func (s Stimuli) LostAtNight() bool { return s.Night() && s.Absent(world.RecalledDen) }

// AtWater reports water worth drinking in this square.
func AtWater(s Stimuli) bool { return s.Here(world.Water) > worthDrinking }

// AtFood reports food worth eating in this square.
func AtFood(s Stimuli) bool {
	_, worth := s.BestFood()
	return worth > WorthEating
}

// Sheltered reports any shelter in this square.
func Sheltered(s Stimuli) bool { return s.Here(world.Shelter) > 0 }
