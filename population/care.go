package population

import (
	"savannah/genome"
	"savannah/world"
)

// Care is something that a keeper did to one creature or egg.
type Care struct {
	Kind     CareKind `json:"kind"`
	Creature ID       `json:"creature,omitempty"`

	Mate     ID              `json:"mate,omitempty"`
	Egg      world.ID        `json:"egg,omitempty"`
	Chemical genome.Chemical `json:"chemical,omitempty"`
	Amount   uint8           `json:"amount,omitempty"`
	Remedy   world.Remedy    `json:"remedy,omitempty"`
	Genome   string          `json:"genome,omitempty"` // its ID
}

// CareKind says which of a Care's fields matter.
type CareKind string

// The kinds of care. The last four change nothing in the run, and are only recorded.
const (
	Pair         CareKind = "pair"          // Creature with Mate
	StopBreeding CareKind = "stop-breeding" // unless it is paired
	LetBreed     CareKind = "let-breed"
	Inject       CareKind = "inject" // an Amount of a Chemical
	Treat        CareKind = "treat"  // with a Remedy
	SendAway     CareKind = "send-away"
	TakeEgg      CareKind = "take-egg" // off the map

	Favour     CareKind = "favour"
	Unfavour   CareKind = "unfavour"
	KeepGenome CareKind = "keep-genome" // as an egg in the hatchery
	DropGenome CareKind = "drop-genome"
)

// SentAway stands as the cause in the Death of a creature that left alive. No census counts it.
const SentAway = "sent-away"
