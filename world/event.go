package world

// EventKind is what happened.
type EventKind uint8

// The kinds of event.
const (
	Died      EventKind = iota // the body ID has left the world; see Cause and Body
	Conceived                  // the egg ID has started in its Mother
	Laid                       // the egg ID lies on the map
	HatchDue                   // the egg ID is ready, and is reported each step until Hatch or Remove
	EggLost                    // the egg ID will never hatch; Cause is its own, or its mother's if it was not yet laid
)

func (k EventKind) String() string {
	return [...]string{"died", "conceived", "laid", "hatch-due", "egg-lost"}[k]
}

// Event is a birth, a death or a stage between them.
type Event struct {
	Kind           EventKind
	ID             ID
	Mother, Father ID  // of an egg
	Sex            Sex // of the egg or body
	At             Point
	Cause          Cause
	Killer         ID    // the body whose bite was the Cause
	Body           *Body // as it died
}
