package animat

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// Planner is Donnart and Meyer's motivationally autonomous animat, as Guillot
// and Meyer (1994) describe it. Planning rules turn a goal into waypoints, and
// action rules turn the way to the current one into a move; both are chosen by
// strengths that experience sets. Its trips are those of drives: to the den,
// to water and to food. The rules' form and numbers are ours.
type Planner struct {
	basic.Walker
	strengths basic.Strengths
	winner    basic.System

	at      world.Point // by counting its own moves, from where its life began
	last    world.Action
	actions actionRules
	journey journey
	skirt   skirting
}

// NewPlanner makes a planner. Without planning rules it has only its action
// rules and the reflex that skirts obstacles, and serves as a control.
func NewPlanner(seed uint64, planning bool) *Planner {
	p := &Planner{Walker: basic.NewWalker(seed), last: world.Rest, actions: newActionRules()}
	p.journey = newJourney(p.Walker, planning)
	return p
}

// ReturnToStart tells the planner that it has been put back where its life began, to
// try a task again with all that it has learned.
func (p *Planner) ReturnToStart() {
	p.at, p.last, p.skirt = world.Point{}, world.Rest, skirting{}
	p.journey.abandon()
}

// Act implements world.Mind.
func (p *Planner) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	p.trackPosition(s)
	// Obstacles are the navigator's business, so they do not compete with trips.
	p.strengths = basic.DriveStrengths(s)
	p.strengths[basic.AvoidHazards], p.strengths[basic.AvoidEdges] = 0, 0
	p.winner = p.strengths.Winner()
	p.last = p.Respond(s, p.winner)

	purpose, way := destination(s, p.winner)
	switch kind, _, _ := p.last.Split(); {
	case kind == world.Move && way.Level > basic.WorthFollowing:
		p.last = p.travel(s, purpose, way.Direction)
	case kind == world.Move:
		p.last = p.Swerve(s, p.last)
	case kind != world.Freeze:
		p.journey.arrive(purpose)
	}
	return p.last
}

// destination is where a system wants to go, if anywhere.
func destination(s basic.Stimuli, of basic.System) (purpose basic.System, way basic.Bearing) {
	switch of {
	case basic.SleepInDen, basic.KeepBearings:
		return basic.SleepInDen, s.TowardDen()
	case basic.GetWater:
		return of, s.Water()
	case basic.GetFood:
		return of, s.Food()
	}
	return of, basic.Bearing{}
}

// trackPosition counts the last move, which a slip may have sent astray.
func (p *Planner) trackPosition(s basic.Stimuli) {
	kind, _, _ := p.last.Split()
	if kind > world.MoveFast || s.Of(world.Failed)+s.Of(world.Bumped) > 0 {
		return
	}
	for range 1 + int(basic.When(kind == world.MoveFast)) {
		p.at = p.at.Step(s.Peak(world.Heading).Direction)
		p.journey.record(p.at)
	}
}

// travel takes one move on a trip whose place lies in a direction.
func (p *Planner) travel(s basic.Stimuli, purpose basic.System, way world.Direction) world.Action {
	goal := p.journey.pursue(purpose, p.at)
	if goal.waypoint {
		way = p.at.Bearing(goal.at)
	}
	if p.skirt.side != 0 && (p.skirt.goal != goal || p.skirt.past(s, p.at, way)) {
		p.skirt = skirting{}
	}
	if p.skirt.side == 0 && isBlocked(s, way) {
		p.skirt = skirting{goal: goal, from: p.at, across: way, wall: way, side: p.easierSide(s, way)}
		p.journey.hindered = true
	}
	if p.skirt.side != 0 {
		return world.Move.Toward(p.skirt.follow(s))
	}
	return world.Move.Toward(p.actions.fire(p.Walker, s, way))
}

// easierSide is the way to turn from a blocked direction that comes sooner to a free one.
func (p *Planner) easierSide(s basic.Stimuli, blocked world.Direction) int {
	side := p.Side()
	for _, turns := range basic.Swerves {
		if !isBlocked(s, blocked.Turn(side*turns)) {
			return side * min(1, max(-1, turns))
		}
	}
	return side
}

func isBlocked(s basic.Stimuli, d world.Direction) bool {
	return max(s.Toward(world.Edge, d), s.Toward(world.Hazard, d)) >= basic.Adjacent
}

// skirting is the goal of getting round an obstacle: to cross the line that it lies on.
type skirting struct {
	goal         target
	from         world.Point
	across, wall world.Direction
	side         int // the way that it turns from the wall; 0 when not skirting
}

// follow keeps a hand on the wall.
func (k *skirting) follow(s basic.Stimuli) world.Direction {
	d := k.wall
	for turns := 0; turns < world.Directions && isBlocked(s, d); turns++ {
		d = d.Turn(k.side)
	}
	k.wall = d.Turn(-2 * k.side)
	return d
}

// past reports whether the line is crossed and the way is clear, or the wall is lost.
func (k *skirting) past(s basic.Stimuli, at world.Point, way world.Direction) bool {
	unit := world.Point{}.Step(k.across)
	crossed := (at.X-k.from.X)*unit.X+(at.Y-k.from.Y)*unit.Y > 0
	return crossed && !isBlocked(s, way) || max(s.Peak(world.Edge).Level, s.Peak(world.Hazard).Level) < basic.Adjacent
}

// Activations implements mechanism.Mind.
func (p *Planner) Activations(into []mechanism.Activation) []mechanism.Activation {
	return append(p.strengths.Activations(into, p.winner),
		mechanism.Activation{Name: "make for waypoint", Level: basic.When(p.journey.goal().waypoint)},
		mechanism.Activation{Name: "skirt obstacle", Level: basic.When(p.skirt.side != 0)})
}
