package animat

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

const (
	firstStrength = 0.5
	actionRate    = 0.7 // share of the way to its satisfaction that an action rule's strength goes
	planRate      = 0.5 // and to its last leg that a direct planning rule's does
)

// satisfaction is how well a move serves a goal, by the eighths that it is off.
var satisfaction = [world.Directions]float32{1, 0.55, 0.2, 0, 0, 0, 0.2, 0.55}

// lottery picks among rules, each with a chance that rises steeply with its strength.
type lottery struct {
	total  float32
	winner int
}

// enter adds a rule with a strength from 0 to 1.
func (l *lottery) enter(w basic.Walker, rule int, strength float32) {
	const squarings, slimmest = 4, 0.01 // the sixteenth power
	chance := max(strength, slimmest)
	for range squarings {
		chance = basic.Mul(chance, chance)
	}
	if l.total += chance; basic.Mul(w.Float32(), l.total) <= chance {
		l.winner = rule
	}
}

// actionRules hold a strength for "if these of ahead, right and left are
// blocked, and the goal lies in this sector, then turn so far and move".
type actionRules [1 << 3][world.Directions][world.Directions]float32

func newActionRules() (rules actionRules) {
	for blocked := range rules {
		for sector := range rules[blocked] {
			for turn := range rules[blocked][sector] {
				rules[blocked][sector][turn] = firstStrength
			}
		}
	}
	return rules
}

// fire picks a move toward a goal whose way is clear, and reinforces the rule.
func (r *actionRules) fire(w basic.Walker, s basic.Stimuli, goal world.Direction) world.Direction {
	heading, blocked := s.Peak(world.Heading).Direction, 0
	for i, turn := range [...]int{0, 2, -2} {
		blocked |= int(basic.When(isBlocked(s, heading.Turn(turn)))) << i
	}
	matching := &r[blocked][goal.Turn(-int(heading))]
	var draw lottery
	for turn, strength := range matching {
		if !isBlocked(s, heading.Turn(turn)) {
			draw.enter(w, turn, strength)
		}
	}
	d := heading.Turn(draw.winner)
	matching[draw.winner] += basic.Mul(actionRate, satisfaction[d.Turn(-int(goal))]-matching[draw.winner])
	return d
}

// A target is a goal: the place of a trip, or a waypoint on the way there.
type target struct {
	purpose  basic.System
	waypoint bool
	at       world.Point
}

// A planRule says "if here and making for this goal, then make for that one
// first". In a direct rule the two are the same. Its strength is the inverse of
// the moves that it takes: as found on the way, for a direct rule, and for any
// other by the strongest rules to its waypoint and on from there.
type planRule struct {
	from, to   world.Point // to is where the goal turned out to be
	goal, then target
	moves      float32
	used       int
}

func (r *planRule) matches(at world.Point, goal target) bool {
	return r.goal == goal && r.from.Moves(at) <= 1
}

const maxPlanRules = 96

type planRules struct {
	all   []planRule
	clock int
}

// fewest is the moves of the strongest rule that matches. With none, it hopes for a clear way.
func (p *planRules) fewest(at world.Point, goal target, clearWay int) float32 {
	fewest, found := float32(clearWay), false
	for i := range p.all {
		if r := &p.all[i]; r.matches(at, goal) && (!found || r.moves < fewest) {
			fewest, found = r.moves, true
		}
	}
	return max(1, fewest)
}

// choose draws one of the rules that match, and returns the goal that it sets.
func (p *planRules) choose(w basic.Walker, at world.Point, goal target) target {
	draw, fewest := lottery{winner: -1}, p.fewest(at, goal, 0)
	for i := range p.all {
		if r := &p.all[i]; r.matches(at, goal) {
			draw.enter(w, i, fewest/max(1, r.moves))
		}
	}
	if draw.winner < 0 {
		return goal
	}
	p.clock++
	p.all[draw.winner].used = p.clock
	return p.all[draw.winner].then
}

// reconsider passes what the direct rules have learned up to the rules that rest on them.
func (p *planRules) reconsider() {
	const levels = 3
	for range levels {
		for i := range p.all {
			if r := &p.all[i]; r.then != r.goal {
				via := r.then.at
				r.moves = p.fewest(r.from, r.then, r.from.Moves(via)) + p.fewest(via, r.goal, via.Moves(r.to))
			}
		}
	}
}

func (p *planRules) find(at world.Point, goal, then target) *planRule {
	for i := range p.all {
		if r := &p.all[i]; r.matches(at, goal) && r.then == then {
			return r
		}
	}
	return nil
}

// add returns the rule like this one, which it first keeps if it is new: in
// place of the longest unused, if there is no room.
func (p *planRules) add(rule planRule) *planRule {
	if known := p.find(rule.from, rule.goal, rule.then); known != nil {
		return known
	}
	place := len(p.all)
	if place < maxPlanRules {
		p.all = p.all[:place+1]
	} else {
		place = 0
		for i := range p.all {
			if p.all[i].used < p.all[place].used {
				place = i
			}
		}
	}
	p.clock++
	rule.used = p.clock
	p.all[place] = rule
	return &p.all[place]
}
