package baseline

import "savannah/world"

// Planner is Donnart and Meyer's motivationally autonomous animat, as Guillot
// and Meyer (1994) describe it. Planning rules turn a goal into waypoints, and
// action rules turn the way to the current one into a move; both are chosen by
// strengths that experience sets. Its errands are those of drives: to the den,
// to water and to food. The rules' form and numbers are ours.
type Planner struct {
	walker
	strengths strengths
	winner    system

	at      world.Point // by counting its own moves, from where its life began
	last    world.Action
	actions actionRules
	journey journey
	skirt   skirting
}

// NewPlanner makes a planner. Without planning rules it has only its action
// rules and the reflex that skirts obstacles, and serves as a control.
func NewPlanner(seed uint64, planning bool) *Planner {
	p := &Planner{walker: newWalker(seed), last: world.Rest, actions: newActionRules()}
	p.journey = newJourney(p.walker, planning)
	return p
}

func planners(planning string) (Maker, error) {
	on, err := switchedOn("planning", planning, true)
	return func(seed uint64) world.Mind { return NewPlanner(seed, on) }, err
}

// SetDown tells the planner that it has been put back where its life began, to
// try a task again with all that it has learned.
func (p *Planner) SetDown() {
	p.at, p.last, p.skirt = world.Point{}, world.Rest, skirting{}
	p.journey.abandon()
}

// Act implements world.Mind.
func (p *Planner) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	p.reckon(s)
	// Obstacles are the navigator's business, so they do not compete with errands.
	p.strengths = driveStrengths(s)
	p.strengths[avoidHazards], p.strengths[avoidEdges] = 0, 0
	p.winner = p.strengths.winner()
	p.last = p.respond(s, p.winner)

	errand, way := destination(s, p.winner)
	switch kind, _, _ := p.last.Split(); {
	case kind == world.Move && way.level > worthFollowing:
		p.last = p.travel(s, errand, way.direction)
	case kind == world.Move:
		p.last = p.swerve(s, p.last)
	case kind != world.Freeze:
		p.journey.arrive(errand)
	}
	return p.last
}

// destination is where a system wants to go, if anywhere.
func destination(s stimuli, of system) (errand system, way bearing) {
	switch of {
	case sleepInDen, keepBearings:
		return sleepInDen, s.homeward()
	case getWater:
		return of, s.water()
	case getFood:
		return of, s.food()
	}
	return of, bearing{}
}

// reckon counts the last move, which a slip may have sent astray.
func (p *Planner) reckon(s stimuli) {
	kind, _, _ := p.last.Split()
	if kind > world.MoveFast || s.of(world.Failed)+s.of(world.Bumped) > 0 {
		return
	}
	for range 1 + int(when(kind == world.MoveFast)) {
		p.at = p.at.Step(s.peak(world.Heading).direction)
		p.journey.record(p.at)
	}
}

// travel takes one move on an errand whose place lies in a direction.
func (p *Planner) travel(s stimuli, errand system, way world.Direction) world.Action {
	goal := p.journey.pursue(errand, p.at)
	if goal.waypoint {
		way = p.at.Bearing(goal.at)
	}
	if p.skirt.side != 0 && (p.skirt.goal != goal || p.skirt.past(s, p.at, way)) {
		p.skirt = skirting{}
	}
	if p.skirt.side == 0 && s.blocked(way) {
		p.skirt = skirting{goal: goal, from: p.at, across: way, wall: way, side: p.easierSide(s, way)}
		p.journey.hindered = true
	}
	if p.skirt.side != 0 {
		return world.Move.Toward(p.skirt.follow(s))
	}
	return world.Move.Toward(p.actions.fire(p.walker, s, way))
}

// easierSide is the way to turn from a blocked direction that comes sooner to a free one.
func (p *Planner) easierSide(s stimuli, blocked world.Direction) int {
	side := p.side()
	for _, turns := range swerves {
		if !s.blocked(blocked.Turn(side * turns)) {
			return side * min(1, max(-1, turns))
		}
	}
	return side
}

func (s stimuli) blocked(d world.Direction) bool {
	return max(s.toward(world.Edge, d), s.toward(world.Hazard, d)) >= adjacent
}

// skirting is the goal of getting round an obstacle: to cross the line that it lies on.
type skirting struct {
	goal         aim
	from         world.Point
	across, wall world.Direction
	side         int // the way that it turns from the wall; 0 when not skirting
}

// follow keeps a hand on the wall.
func (k *skirting) follow(s stimuli) world.Direction {
	d := k.wall
	for turns := 0; turns < world.Directions && s.blocked(d); turns++ {
		d = d.Turn(k.side)
	}
	k.wall = d.Turn(-2 * k.side)
	return d
}

// past reports whether the line is crossed and the way is clear, or the wall is lost.
func (k *skirting) past(s stimuli, at world.Point, way world.Direction) bool {
	unit := world.Point{}.Step(k.across)
	crossed := (at.X-k.from.X)*unit.X+(at.Y-k.from.Y)*unit.Y > 0
	return crossed && !s.blocked(way) || max(s.peak(world.Edge).level, s.peak(world.Hazard).level) < adjacent
}

// Activations implements Mechanism.
func (p *Planner) Activations(into []Activation) []Activation {
	return append(p.strengths.activations(into, p.winner),
		Activation{Name: "make for waypoint", Level: when(p.journey.goal().waypoint)},
		Activation{Name: "skirt obstacle", Level: when(p.skirt.side != 0)})
}
