package baseline

import "savannah/world"

// In Bryson's design a plan only orders behaviours; a module does the rest.
// This one picks a safe direction for every move that the plan makes.

// walk heads for a stimulus, or roams if there is none worth following.
func walk(toward func(stimuli) bearing) func(walker, stimuli) world.Action {
	return func(w walker, s stimuli) world.Action {
		if goal := toward(s); goal.level > worthFollowing {
			return w.step(s, goal.direction)
		}
		return w.roam(s)
	}
}

func (w walker) roam(s stimuli) world.Action { return w.step(s, w.onward(s)) }

func (w walker) step(s stimuli, wanted world.Direction) world.Action {
	return w.safely(s, world.Move, wanted, adjacent)
}

func (w walker) bolt(s stimuli) world.Action {
	return w.safely(s, world.MoveFast, w.awayFrom(s, s.predator()), withinTwo)
}

// safely takes the direction nearest the one wanted that has no obstacle within
// reach and no predator in sight. Hemmed in, it keeps still.
func (w walker) safely(s stimuli, kind world.Action, wanted world.Direction, reach float32) world.Action {
	side := w.side()
	for _, turns := range swerves {
		d := wanted.Turn(side * turns)
		obstacle := max(s.toward(world.Hazard, d), s.toward(world.Bystander, d), s.toward(world.Edge, d))
		if obstacle < reach && s.predatorToward(d) < withinThree {
			return kind.Toward(d)
		}
	}
	return world.Freeze
}
