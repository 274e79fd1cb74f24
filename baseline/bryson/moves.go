package bryson

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// In Bryson's design a plan only orders behaviours; a module does the rest.
// This one picks a safe direction for every move that the plan makes.

// walk heads for a stimulus, or roams if there is none worth following.
func walk(toward func(basic.Stimuli) basic.Bearing) func(basic.Walker, basic.Stimuli) world.Action {
	return func(w basic.Walker, s basic.Stimuli) world.Action {
		if goal := toward(s); goal.Level > basic.WorthFollowing {
			return step(w, s, goal.Direction)
		}
		return roam(w, s)
	}
}

func roam(w basic.Walker, s basic.Stimuli) world.Action { return step(w, s, w.Onward(s)) }

func step(w basic.Walker, s basic.Stimuli, wanted world.Direction) world.Action {
	return safely(w, s, world.Move, wanted, basic.Adjacent)
}

func runAway(w basic.Walker, s basic.Stimuli) world.Action {
	return safely(w, s, world.MoveFast, w.AwayFrom(s, s.Predator()), basic.WithinTwo)
}

// safely takes the direction nearest the one wanted that has no obstacle within
// reach and no predator in sight. Hemmed in, it keeps still.
func safely(w basic.Walker, s basic.Stimuli, kind world.Action, wanted world.Direction, reach float32) world.Action {
	side := w.Side()
	for _, turns := range basic.Swerves {
		d := wanted.Turn(side * turns)
		obstacle := max(s.Toward(world.Hazard, d), s.Toward(world.Bystander, d), s.Toward(world.Edge, d))
		if obstacle < reach && s.PredatorToward(d) < basic.WithinThree {
			return kind.Toward(d)
		}
	}
	return world.Freeze
}
