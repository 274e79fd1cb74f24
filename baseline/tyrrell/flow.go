package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// flow passes one system's activation down to the actions (appendix A of the thesis).
func (h *hierarchy) flow(s basic.Stimuli, from basic.System, motive float32) {
	switch from {
	case basic.AvoidGroundPredators:
		h.evade(s, world.GroundPredator, &groundWeights, motive)
	case basic.AvoidAirPredators:
		h.evade(s, world.AirPredator, &airWeights, motive)
	case basic.AvoidHazards:
		h.avoidObstacle(s, world.Hazard, &hazardWeights, motive)
	case basic.AvoidBystanders:
		h.avoidObstacle(s, world.Bystander, &bystanderWeights, motive)
	case basic.AvoidEdges:
		h.keepInside(s, motive)
	case basic.Scan:
		h.prefer(world.LookAround, motive)
		if threat := s.Predator(); threat.Level > 0 {
			h.prefer(world.Look.Toward(threat.Direction), h.weigh(scanToward, motive))
		}
	case basic.SleepInDen:
		h.prefer(world.Sleep, basic.Mul(motive, s.Here(world.Den)))
		h.headHome(s, h.afterPenalty(motive, sleepPenalty))
	case basic.KeepBearings:
		h.prefer(world.Rest, basic.Mul(motive, s.Here(world.Den)))
		h.headHome(s, h.afterPenalty(motive, lostPenalty))
		h.exploring.add(-h.weigh(lostStayPut, motive))
	case basic.StayNearCover:
		h.approach(s, world.Shelter, motive)
		h.headHome(s, h.afterPenalty(motive, coverPenalty))
	case basic.GetWater:
		h.consume(world.Drink, s.Here(world.Water), &waterWeights, motive)
		h.forage(s, seenWater, recalledWater, &waterWeights, motive)
	case basic.GetFood:
		h.consume(world.EatFruit, s.Here(world.Fruit), &foodWeights, motive)
		h.consume(world.EatCereal, s.Here(world.Cereal), &foodWeights, motive)
		h.consume(world.Pounce, basic.Mul(s.Here(world.Prey), basic.When(!s.InDen())), &foodWeights, motive)
		h.forage(s, seenFoods, recalledFoods, &foodWeights, motive)
	case basic.KeepCool:
		h.prefer(world.Rest, basic.Mul(motive, max(s.Here(world.Shade), s.Here(world.Shelter))))
		h.approach(s, world.Shade, h.afterPenalty(motive, comfortPenalty))
		h.approach(s, world.Shelter, h.afterPenalty(motive, comfortPenalty))
		h.preferEffort(-h.weigh(comfortEffort, motive))
	case basic.KeepWarm:
		h.prefer(world.Rest, basic.Mul(motive, s.Here(world.Shelter)))
		h.approach(s, world.Shelter, h.afterPenalty(motive, comfortPenalty))
		h.spread(world.MoveFast, h.Onward(s), &ahead, h.weigh(comfortEffort, motive))
	case basic.KeepClean:
		h.prefer(world.Clean, basic.Mul(motive, basic.When(!s.InDen())))
		h.spread(world.Move, 0, &everyWay, basic.Mul(h.afterPenalty(motive, cleanPenalty), s.Here(world.Den)))
	case basic.Reproduce:
		outside := basic.Mul(motive, basic.When(!s.InDen()))
		h.prefer(world.Mate, basic.Mul(outside, s.Of(world.Courted)))
		h.prefer(world.Court, h.weigh(courtShare, basic.Mul(outside, s.Here(world.Partner))))
		h.approach(s, world.Partner, h.afterPenalty(motive, pursuitPenalty))
		h.exploring.add(h.afterPenalty(motive, matingExplorePenalty))
	}
}

var (
	seenWater     = []world.Field{world.Water}
	recalledWater = []world.Field{world.RecalledWater}
	seenFoods     = []world.Field{world.Fruit, world.Cereal, world.Prey}
	recalledFoods = []world.Field{world.RecalledFruit, world.RecalledCereal}
)

func (h *hierarchy) consume(a world.Action, cue float32, w *forageWeights, motive float32) {
	h.prefer(a, h.weigh(w.consume, basic.Mul(motive, cue)))
}

func (h *hierarchy) forage(s basic.Stimuli, seen, recalled []world.Field, w *forageWeights, motive float32) {
	for _, f := range seen {
		h.approach(s, f, h.afterPenalty(motive, w.seen))
	}
	for _, f := range recalled {
		h.follow(s, world.Move, f, h.afterPenalty(motive, w.recalled))
	}
	h.exploring.add(h.afterPenalty(motive, w.exploring))
	h.preferEffort(-h.weigh(w.saveEnergy, motive))
}

func (h *hierarchy) headHome(s basic.Stimuli, preference float32) {
	switch {
	case preference == 0 || s.InDen():
	case !s.Absent(world.Den):
		h.spread(world.Move, s.Peak(world.Den).Direction, &ahead, preference)
	case s.LostAtNight():
		h.prefer(world.Freeze, preference)
	case s.Absent(world.RecalledDen): // it should be here, so cast about
		h.spread(world.Move, h.Onward(s), &ahead, preference)
	default:
		h.follow(s, world.Move, world.RecalledDen, preference)
	}
}

// doubtful is the thesis's level below which a predator is no reason to freeze.
const doubtful = 0.3

func (h *hierarchy) evade(s basic.Stimuli, predator world.Field, w *predatorWeights, motive float32) {
	threat, here := s.Peak(predator), s.Here(predator)
	fear := max(threat.Level, here)
	if fear == 0 {
		return
	}
	if fear >= doubtful {
		h.prefer(world.Freeze, h.weigh(w.freeze, basic.Mul(basic.Mul(motive, fear), s.Here(world.Shelter))))
	}
	h.follow(s, world.Move, world.Shelter, h.afterPenalty(basic.Mul(motive, fear), w.hiding))
	h.spread(world.MoveFast, threat.Direction, &opposite, h.weigh(w.run, basic.Mul(motive, threat.Level)))
	h.spread(world.MoveFast, 0, &everyWay, h.weigh(w.leave, basic.Mul(motive, here)))
	h.follow(s, world.Move, predator, -h.weigh(w.keepAway, motive))
	h.follow(s, world.MoveFast, predator, -h.weigh(w.keepAway, motive))
}

func (h *hierarchy) avoidObstacle(s basic.Stimuli, obstacle world.Field, w *obstacleWeights, motive float32) {
	h.spread(world.Move, 0, &everyWay, h.weigh(w.leave, basic.Mul(motive, s.Here(obstacle))))
	if s.Absent(obstacle) {
		return
	}
	threat := s.Peak(obstacle)
	// The retreat wavers, so that an obstacle in the way is got round.
	h.spread(world.Move, threat.Direction.Turn(h.IntN(3)-1), &opposite, h.weigh(w.retreat, basic.Mul(motive, threat.Level)))
	h.blockMoves(s, obstacle, -h.weigh(w.adjacent, motive), -h.weigh(w.twoOff, motive))
}

func (h *hierarchy) keepInside(s basic.Stimuli, motive float32) {
	if edge := s.Peak(world.Edge); edge.Level >= basic.WithinTwo {
		h.spread(world.Move, edge.Direction, &opposite, h.weigh(edgeRetreat, basic.Mul(motive, edge.Level)))
		h.blockMoves(s, world.Edge, -h.weigh(edgeAdjacent, motive), 0)
	}
}

// blockMoves votes against the moves that would enter a square, and a little against
// those that would come beside it. A fast move covers two squares.
func (h *hierarchy) blockMoves(s basic.Stimuli, obstacle world.Field, entering, nearing float32) {
	for d := range world.Direction(world.Directions) {
		switch level := s.Toward(obstacle, d); {
		case level >= basic.Adjacent:
			h.prefer(world.Move.Toward(d), entering)
			h.prefer(world.MoveFast.Toward(d), entering)
		case level >= basic.WithinTwo:
			h.prefer(world.Move.Toward(d), nearing)
			h.prefer(world.MoveFast.Toward(d), basic.Mul(0.5, entering))
		}
	}
}
