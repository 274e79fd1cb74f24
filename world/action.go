package world

import "slices"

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
	for d := range Direction(Directions) {
		names[d] = stem + "." + d.String()
	}
	return names
}

func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.Index(names, name+"."+Direction(0).String())
}

func anyDirection(random *Stream) Direction { return Direction(random.Below(Directions)) }
