package baseline

import "savannah/world"

// flow passes one system's activation down to the actions (appendix A of the thesis).
func (h *hierarchy) flow(s stimuli, from system, motive float32) {
	switch from {
	case avoidGroundPredators:
		h.evade(s, world.GroundPredator, &groundWeights, motive)
	case avoidAirPredators:
		h.evade(s, world.AirPredator, &airWeights, motive)
	case avoidHazards:
		h.skirt(s, world.Hazard, &hazardWeights, motive)
	case avoidBystanders:
		h.skirt(s, world.Bystander, &bystanderWeights, motive)
	case avoidEdges:
		h.keepInside(s, motive)
	case scan:
		h.prefer(world.LookAround, motive)
		if threat := s.predator(); threat.level > 0 {
			h.prefer(world.Look.Toward(threat.direction), h.weigh(scanToward, motive))
		}
	case sleepInDen:
		h.prefer(world.Sleep, mul(motive, s.here(world.Den)))
		h.headHome(s, h.appetite(motive, sleepPenalty))
	case keepBearings:
		h.prefer(world.Rest, mul(motive, s.here(world.Den)))
		h.headHome(s, h.appetite(motive, lostPenalty))
		h.exploring.add(-h.weigh(lostStayPut, motive))
	case stayNearCover:
		h.approach(s, world.Shelter, motive)
		h.headHome(s, h.appetite(motive, coverPenalty))
	case getWater:
		h.consume(world.Drink, s.here(world.Water), &waterWeights, motive)
		h.forage(s, seenWater, recalledWater, &waterWeights, motive)
	case getFood:
		h.consume(world.EatFruit, s.here(world.Fruit), &foodWeights, motive)
		h.consume(world.EatCereal, s.here(world.Cereal), &foodWeights, motive)
		h.consume(world.Pounce, mul(s.here(world.Prey), when(!s.inDen())), &foodWeights, motive)
		h.forage(s, seenFoods, recalledFoods, &foodWeights, motive)
	case keepCool:
		h.prefer(world.Rest, mul(motive, max(s.here(world.Shade), s.here(world.Shelter))))
		h.approach(s, world.Shade, h.appetite(motive, comfortPenalty))
		h.approach(s, world.Shelter, h.appetite(motive, comfortPenalty))
		h.exert(-h.weigh(comfortEffort, motive))
	case keepWarm:
		h.prefer(world.Rest, mul(motive, s.here(world.Shelter)))
		h.approach(s, world.Shelter, h.appetite(motive, comfortPenalty))
		h.spread(world.MoveFast, h.onward(s), &ahead, h.weigh(comfortEffort, motive))
	case keepClean:
		h.prefer(world.Clean, mul(motive, when(!s.inDen())))
		h.spread(world.Move, 0, &everyWay, mul(h.appetite(motive, cleanPenalty), s.here(world.Den)))
	case reproduce:
		outside := mul(motive, when(!s.inDen()))
		h.prefer(world.Mate, mul(outside, s.of(world.Courted)))
		h.prefer(world.Court, h.weigh(courtShare, mul(outside, s.here(world.Partner))))
		h.approach(s, world.Partner, h.appetite(motive, pursuitPenalty))
		h.exploring.add(h.appetite(motive, lustExploration))
	}
}

var (
	seenWater     = []world.Field{world.Water}
	recalledWater = []world.Field{world.RecalledWater}
	seenFoods     = []world.Field{world.Fruit, world.Cereal, world.Prey}
	recalledFoods = []world.Field{world.RecalledFruit, world.RecalledCereal}
)

func (h *hierarchy) consume(a world.Action, cue float32, w *forageWeights, motive float32) {
	h.prefer(a, h.weigh(w.consume, mul(motive, cue)))
}

func (h *hierarchy) forage(s stimuli, seen, recalled []world.Field, w *forageWeights, motive float32) {
	for _, f := range seen {
		h.approach(s, f, h.appetite(motive, w.seen))
	}
	for _, f := range recalled {
		h.follow(s, world.Move, f, h.appetite(motive, w.recalled))
	}
	h.exploring.add(h.appetite(motive, w.exploring))
	h.exert(-h.weigh(w.thrift, motive))
}

func (h *hierarchy) headHome(s stimuli, preference float32) {
	switch {
	case preference == 0 || s.inDen():
	case !s.absent(world.Den):
		h.spread(world.Move, s.peak(world.Den).direction, &ahead, preference)
	case s.benighted():
		h.prefer(world.Freeze, preference)
	case s.absent(world.RecalledDen): // it should be here, so cast about
		h.spread(world.Move, h.onward(s), &ahead, preference)
	default:
		h.follow(s, world.Move, world.RecalledDen, preference)
	}
}

// doubtful is the thesis's level below which a predator is no reason to freeze.
const doubtful = 0.3

func (h *hierarchy) evade(s stimuli, predator world.Field, w *predatorWeights, motive float32) {
	threat, here := s.peak(predator), s.here(predator)
	fear := max(threat.level, here)
	if fear == 0 {
		return
	}
	if fear >= doubtful {
		h.prefer(world.Freeze, h.weigh(w.freeze, mul(mul(motive, fear), s.here(world.Shelter))))
	}
	h.follow(s, world.Move, world.Shelter, h.appetite(mul(motive, fear), w.hiding))
	h.spread(world.MoveFast, threat.direction, &opposite, h.weigh(w.run, mul(motive, threat.level)))
	h.spread(world.MoveFast, 0, &everyWay, h.weigh(w.leave, mul(motive, here)))
	h.follow(s, world.Move, predator, -h.weigh(w.keepAway, motive))
	h.follow(s, world.MoveFast, predator, -h.weigh(w.keepAway, motive))
}

func (h *hierarchy) skirt(s stimuli, obstacle world.Field, w *obstacleWeights, motive float32) {
	h.spread(world.Move, 0, &everyWay, h.weigh(w.leave, mul(motive, s.here(obstacle))))
	if s.absent(obstacle) {
		return
	}
	threat := s.peak(obstacle)
	// The retreat wavers, so that an obstacle in the way is got round.
	h.spread(world.Move, threat.direction.Turn(h.IntN(3)-1), &opposite, h.weigh(w.retreat, mul(motive, threat.level)))
	h.bar(s, obstacle, -h.weigh(w.adjacent, motive), -h.weigh(w.twoOff, motive))
}

func (h *hierarchy) keepInside(s stimuli, motive float32) {
	if edge := s.peak(world.Edge); edge.level >= withinTwo {
		h.spread(world.Move, edge.direction, &opposite, h.weigh(edgeRetreat, mul(motive, edge.level)))
		h.bar(s, world.Edge, -h.weigh(edgeAdjacent, motive), 0)
	}
}

// bar votes against the moves that would enter a square, and a little against
// those that would come beside it. A fast move covers two squares.
func (h *hierarchy) bar(s stimuli, obstacle world.Field, entering, nearing float32) {
	for d := range world.Direction(world.Directions) {
		switch level := s.toward(obstacle, d); {
		case level >= adjacent:
			h.prefer(world.Move.Toward(d), entering)
			h.prefer(world.MoveFast.Toward(d), entering)
		case level >= withinTwo:
			h.prefer(world.Move.Toward(d), nearing)
			h.prefer(world.MoveFast.Toward(d), mul(0.5, entering))
		}
	}
}
