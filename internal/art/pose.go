package art

import "math"

// Act is something that a creature can be seen doing.
type Act uint8

// The acts.
const (
	Standing Act = iota
	Walking
	Running
	Peering
	Scanning
	Grooming
	Eating
	Drinking
	Pouncing
	Sitting
	Crouching
	Sleeping
	Dancing
	Playing
	Dangling
	Flinching
)

// Pose is the angle of every joint, in radians, for a creature facing right.
type Pose struct {
	lift, squash, lean float64 // of the whole body
	nod, headDrop      float64
	nearArm, farArm    float64 // positive swings forward
	nearLeg, farLeg    float64
	sit                float64 // 0 standing to 1 seated
	tail, ears         float64
}

// Pose returns the act as it stands at some time, in seconds.
func (a Act) Pose(t float64) Pose {
	wave := func(hertz float64) float64 { return math.Sin(2 * math.Pi * hertz * t) }
	hop := func(hertz float64) float64 { return math.Abs(wave(hertz / 2)) }
	breath := .018 * wave(.4)
	switch a {
	case Walking:
		s := wave(2)
		return Pose{lift: .035 * hop(4), lean: .07, nod: .03 * s, nearLeg: .65 * s, farLeg: -.65 * s, nearArm: -.6 * s, farArm: .6 * s, tail: .15 * s, ears: .08 * wave(4)}
	case Running:
		s := wave(3.2)
		return Pose{lift: .09 * hop(6.4), lean: .32, nod: -.22, nearLeg: 1.05 * s, farLeg: -1.05 * s, nearArm: -.9 - .3*s, farArm: -.9 + .3*s, tail: -.5, ears: .3}
	case Peering:
		return Pose{squash: -.06, lean: .12, nod: -.14, nearArm: 1, farArm: 1, tail: -.2, ears: -.15}
	case Scanning:
		return Pose{squash: -.1, nod: .2 * wave(.8), nearArm: .9, farArm: .7, ears: -.2}
	case Grooming:
		return Pose{sit: 1, nod: -.2 + .06*wave(3), nearArm: 2.3 + .35*wave(3), farArm: .4, tail: .1 * wave(1)}
	case Eating:
		return Pose{sit: 1, squash: .025 * wave(4), nod: .1 + .05*wave(4), headDrop: .015, nearArm: 1.75, farArm: 1.3, tail: .25 * wave(2)}
	case Drinking:
		return Pose{sit: .35, lean: .75, nod: -.15 + .06*wave(3), headDrop: .03, nearArm: 1.1, farArm: 1, tail: -.2 + .2*wave(1.5)}
	case Pouncing:
		return Pose{lift: .24 * hop(2), lean: .6, nod: -.45, nearArm: 2.1, farArm: 2.3, nearLeg: -.9, farLeg: -.6, tail: -.5}
	case Sitting:
		return Pose{sit: 1, squash: breath, lean: -.05, nod: .05, nearArm: .45, farArm: .3, tail: .08 * wave(.3)}
	case Crouching:
		return Pose{sit: .6, squash: .14, lean: .2 + .012*wave(9), nod: -.15, headDrop: .06, nearArm: 1.6, farArm: 1.4, tail: -.5, ears: .3}
	case Sleeping:
		return Pose{sit: 1.15, squash: .1 + 2*breath, lean: .85, nod: -.45, headDrop: .07, nearArm: 1.5, farArm: 1.3, tail: -.7}
	case Dancing:
		s := wave(1.5)
		return Pose{lift: .07 * hop(3), lean: .18 * s, nod: .12 * s, nearArm: -1.7 + .5*s, farArm: 1.9 + .5*s, nearLeg: .3 * s, farLeg: .3 * s, tail: .4 * wave(3)}
	case Playing:
		return Pose{lift: .16 * hop(2.4), squash: .08 - .14*hop(2.4), nod: -.1, nearArm: -2, farArm: 2.1, nearLeg: .5 * hop(2.4), farLeg: -.4 * hop(2.4), tail: .4 * wave(3)}
	case Dangling:
		s := wave(1.4)
		return Pose{squash: -.07, lean: .07 * wave(.7), nearArm: -.6, farArm: .7, nearLeg: .45 * s, farLeg: -.45 * s, tail: -.9}
	case Flinching:
		return Pose{sit: .5, squash: .16, lean: -.2, nod: -.15, headDrop: .04, nearArm: 2.3, farArm: 2.3, tail: -.7}
	default:
		return Pose{squash: breath, nod: .04 * wave(.17), nearArm: -.12, farArm: .3, tail: .12 * wave(.5)}
	}
}

// Toward returns the pose a share of the way to another.
func (p Pose) Toward(q Pose, share float64) Pose {
	mix := func(a, b float64) float64 { return a + (b-a)*share }
	return Pose{
		mix(p.lift, q.lift), mix(p.squash, q.squash), mix(p.lean, q.lean), mix(p.nod, q.nod), mix(p.headDrop, q.headDrop),
		mix(p.nearArm, q.nearArm), mix(p.farArm, q.farArm), mix(p.nearLeg, q.nearLeg), mix(p.farLeg, q.farLeg),
		mix(p.sit, q.sit), mix(p.tail, q.tail), mix(p.ears, q.ears),
	}
}
