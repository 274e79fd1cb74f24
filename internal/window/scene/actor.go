package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// animatedActor turns one actor's jumps into smooth movement.
type animatedActor struct {
	view.Actor
	at       Point // where it is drawn
	waypoint Point // runs straight to goal in one step's time; at trails it, which rounds the corners
	goal     Point
	speed    float64 // of waypoint, in squares a second
	pace     float64 // 0 still to 1 moving
	facing   float64 // -1 west to +1 east
	turn     float64 // where facing is heading
	pose     art.Pose

	opacity float64 // fades in on arrival and out on leaving
	gone    bool

	touch     Touch
	touchEnds float64
	speech    string
	speechEnd float64
}

// Touch is something that the hand does to a creature.
type Touch uint8

// The touches.
const (
	Pet Touch = 1 + iota
	Slap
)

func newAnimatedActor(actor view.Actor, at Point) *animatedActor {
	side := math.Copysign(1, art.Hash(int(actor.Number), 0, 3)-.5)
	return &animatedActor{Actor: actor, at: at, waypoint: at, goal: at, facing: side, turn: side}
}

// moveTo sets off for a new place, to arrive in some seconds.
func (p *animatedActor) moveTo(goal Point, seconds float64) {
	if goal == p.goal {
		return
	}
	p.goal, p.speed = goal, max(p.waypoint.distance(goal)/seconds, 1)
	if p.speed*seconds > 12 {
		p.at, p.waypoint = goal, goal
	}
}

func (p *animatedActor) advance(seconds, clock float64) {
	if gap := p.waypoint.distance(p.goal); gap > 0 {
		p.waypoint = p.waypoint.toward(p.goal, min(p.speed*seconds/gap, 1))
	}
	moving := art.Ramp(.02, .12, p.at.distance(p.waypoint))
	switch dx := p.waypoint.X - p.at.X; {
	case math.Abs(dx) > .06:
		p.turn = math.Copysign(1, dx)
	case p.Gaze != 0:
		p.turn = float64(p.Gaze)
	}
	p.at = p.at.toward(p.waypoint, ease(14, seconds))
	p.pace += (moving - p.pace) * ease(12, seconds)
	p.facing += (p.turn - p.facing) * ease(22, seconds)

	if p.gone {
		p.opacity -= seconds / p.fadeSeconds()
	} else {
		p.opacity = min(p.opacity+4*seconds, 1)
	}
	if clock > p.touchEnds {
		p.touch = 0
	}
	if p.Speech != "" {
		p.speech, p.speechEnd = p.Speech, clock+1.5
	}
	if p.Kind == view.Creature {
		p.pose = p.pose.Toward(p.act().Pose(p.ownTime(clock)), ease(20, seconds))
	}
}

// fadeSeconds is how many seconds the actor takes to fade.
func (p *animatedActor) fadeSeconds() float64 {
	if p.Kind == view.Creature {
		return 3
	}
	return .3
}

// ownTime keeps a crowd from moving in unison.
func (p *animatedActor) ownTime(clock float64) float64 {
	return clock + 100*art.Hash(int(p.Number), 0, 4)
}

func (p *animatedActor) act() art.Act {
	travelling := p.Act == art.Walking || p.Act == art.Running
	switch {
	case p.gone:
		return art.Sleeping
	case p.Held:
		return art.Dangling
	case p.touch == Slap:
		return art.Flinching
	case p.pace > .5 && !travelling:
		return art.Walking
	case p.pace < .15 && travelling:
		return art.Standing
	}
	return p.Act
}

// height is how far the actor's top is above its place on the ground, in squares.
func (p *animatedActor) height() float64 {
	switch p.Kind {
	case view.Creature:
		return p.Figure.Height() * art.AdultHeight
	case view.Machine:
		return 1
	}
	return .36
}

func (p *animatedActor) draw(b art.Brush, clock float64) {
	b, clock = b.Fade(art.Ramp(0, 1, p.opacity)), p.ownTime(clock)
	// A turn passes through a narrow figure, never through none.
	turned := b.Stretch(math.Copysign(.55+.45*math.Abs(p.facing), p.facing), 1)
	instance := art.Instance{Variant: int(p.Number), Amount: p.Amount, Time: clock, Colour: p.Colour}
	switch p.Kind {
	case view.Creature:
		p.drawCreature(turned, clock)
	case view.Egg:
		if !p.Held {
			art.Nest(b)
		}
		art.Egg(b.Scale(p.Figure.EggScale()), p.Figure.Coat(), instance)
	case view.Machine:
		art.Machine(b, p.Shown)
	default:
		if drawAnimal := art.Animals[p.Kind]; drawAnimal != nil {
			drawAnimal(turned, art.Gait{Time: clock, Pace: p.pace})
		} else if drawItem := art.Items[p.Kind]; drawItem != nil {
			art.Shadow(b, .18)
			instance.Amount = p.pace // a toy bounces as it goes
			drawItem(b, instance)
		}
	}
}

func (p *animatedActor) drawCreature(b art.Brush, clock float64) {
	face := p.Face
	if p.gone {
		face, b = art.Dozing, b.Tint(art.Hex(0xc8c8dc))
	}
	if !p.Held {
		art.Shadow(b, .3*p.height())
	}
	blinking := math.Mod(clock, 3.7) < .13
	p.Figure.Draw(b.Scale(art.AdultHeight), p.pose, face, blinking)
	if p.Laden {
		art.Items["stone"](b.Scale(p.height()).Move(.14, -.14), art.Instance{})
	}
	if food := art.Items[p.Food]; food != nil && p.act() == art.Eating {
		food(b.Scale(p.height()).Move(.17, -.2).Scale(.8), art.Instance{Colour: p.Colour})
	}
}
