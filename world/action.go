package world

import "slices"

// Direction is one of eight compass points, clockwise from north.
type Direction uint8

// Directions is the number of compass points.
const Directions = 8

var directionNames = [Directions]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

func (d Direction) String() string { return directionNames[d] }

// Turn returns the direction that many eighths of a circle clockwise.
func (d Direction) Turn(eighths int) Direction {
	return Direction((int(d) + eighths) & (Directions - 1))
}

// Action is what a body does in one step.
type Action uint8

// Move, MoveFast and Look each open a run of eight, one for each Direction.
const (
	Move     Action = 0
	MoveFast Action = Move + Directions
	Look     Action = MoveFast + Directions
)

// The actions without a direction.
const (
	Clean Action = Look + Directions + iota
	EatCereal
	EatFruit
	Pounce
	Drink
	Rest
	Freeze
	LookAround
	Sleep
	Court
	Mate
	// Play uses a toy, or lifts or lays down a stone. With neither it is Rest.
	Play

	// ActionCount is the number of actions in all worlds together.
	ActionCount = int(Play) + 1
	// ThesisActions is the number of actions in Tyrrell's savannah; they come first.
	ThesisActions = int(Mate) + 1
)

// Toward returns Move, MoveFast or Look in a direction.
func (a Action) Toward(d Direction) Action { return a + Action(d) }

// Split returns the action's kind and, if it has one, its direction.
func (a Action) Split() (kind Action, d Direction, directed bool) {
	if a >= Clean {
		return a, 0, false
	}
	return a &^ (Directions - 1), Direction(a % Directions), true
}

var actionNames = slices.Concat(
	compassNames("move"), compassNames("move-fast"), compassNames("look"),
	[]string{"clean", "eat-cereal", "eat-fruit", "pounce", "drink", "rest", "freeze", "look-around", "sleep", "court", "mate", "play"},
)

func (a Action) String() string { return actionNames[a] }

// ActionNamed finds an action, such as "drink" or "move.ne". A bare "move"
// gives the first of its eight.
func ActionNamed(name string) (Action, bool) {
	i := indexOfName(actionNames, name)
	return Action(i), i >= 0
}

func compassNames(stem string) []string {
	names := make([]string, Directions)
	for d, suffix := range directionNames {
		names[d] = stem + "." + suffix
	}
	return names
}

func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.Index(names, name+"."+directionNames[0])
}

func anyDirection(random *Stream) Direction { return Direction(random.below(Directions)) }
