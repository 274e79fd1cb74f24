package watch

import "savannah/world"

// Hours is how many parts a Side's day has.
const Hours = 25

// Side is what was seen of one group.
type Side struct {
	Day   [Hours][Activities]int // steps, from sunrise on
	Meals [world.FoodSources]float64
	lives []life
}

// Lives is how many were watched.
func (s *Side) Lives() int { return len(s.lives) }

func (s *Side) add(more *Side) {
	for hour := range s.Day {
		for activity, steps := range more.Day[hour] {
			s.Day[hour][activity] += steps
		}
	}
	for source, food := range more.Meals {
		s.Meals[source] += food
	}
	s.lives = append(s.lives, more.lives...)
}

// life is one creature's tally for each of the habits, and then for each of the lifelongs.
type life []tally

func newLife() life { return make(life, len(habits)+len(lifelongs)) }

// tally is a total over some occasions.
type tally struct{ total, occasions float64 }

func (t *tally) add(value float64, counts bool) {
	if counts {
		t.total, t.occasions = t.total+value, t.occasions+1
	}
}

// Activity is a kind of action, as an onlooker would name it.
type Activity int

// The activities.
const (
	Sleeping Activity = iota
	Resting
	Watching
	Walking
	Running
	Eating
	Hunting
	Drinking
	Grooming
	Playing
	Courting

	// Activities is how many there are.
	Activities = int(iota)
)

func (a Activity) String() string {
	return [...]string{"sleeping", "keeping still", "looking about", "walking", "running", "eating", "hunting", "drinking", "grooming", "playing", "courting"}[a]
}

var activities = [world.ActionCount]Activity{
	world.Sleep: Sleeping, world.Rest: Resting, world.Freeze: Resting, world.Look: Watching, world.LookAround: Watching,
	world.Move: Walking, world.MoveFast: Running, world.EatFruit: Eating, world.EatCereal: Eating, world.Pounce: Hunting,
	world.Drink: Drinking, world.Clean: Grooming, world.Play: Playing, world.Court: Courting, world.Mate: Courting,
}

func activityOf(action world.Action) Activity {
	kind, _, _ := action.Split()
	return activities[kind]
}
