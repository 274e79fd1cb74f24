package population

import (
	"context"
	"errors"
	"slices"

	"savannah/genome"
)

// Run is one kind of breeding, as run folders, progress and the report see it.
// Its state depends on its Plan and on how often it has advanced, never on the
// number of workers or on when it was saved.
type Run interface {
	// Advance does the smallest piece of work after which the run can be saved.
	// If it fails or is cancelled, the run is as it was.
	Advance(ctx context.Context) error
	Progress() Progress
	// TakeRecords hands over, and forgets, what has happened since the last call.
	TakeRecords() Records
	Standings() Standings
	// State is a value for msgpack, without maps, from which the run can be resumed. It leaves out
	// the records, and is valid until the run next changes.
	State() any
	// Close stops the workers.
	Close()
}

// ErrInconsistent is the cause when a run's saved state contradicts itself.
var ErrInconsistent = errors.New("its parts do not agree")

// MaxNumber is far beyond any run's creatures, species or steps, and far from overflow.
const MaxNumber = 1 << 50

// Progress is how far a run has come since its start.
type Progress struct {
	Days          int          `msgpack:"Days" json:"days"`
	Generations   int          `msgpack:"Generations" json:"generations"` // the mean generation of the living at its highest
	Population    int          `msgpack:"Population" json:"population"`
	Births        int64        `msgpack:"Births" json:"births"`
	Deaths        DeathCounts  `msgpack:"Deaths" json:"deaths"`
	Extinct       bool         `msgpack:"Extinct" json:"extinct"`
	CreatureSteps int64        `msgpack:"CreatureSteps" json:"creature_steps"`
	TrialScores   *TrialScores `msgpack:"TrialScores" json:"matings,omitempty"` // only when breeding ByTrial
}

// Standings is what a report needs to know of a run that its history cannot tell.
type Standings struct {
	Champions []Profile `msgpack:"Champions"` // the best first
	Living    []Profile `msgpack:"Living"`
	Spreading []Sweep   `msgpack:"Spreading"` // those that are not yet fixed or lost
}

// Complete reports whether everyone in it has a genome and a sex.
func (o *Standings) Complete() bool {
	return !slices.ContainsFunc(o.Champions, Profile.Incomplete) && !slices.ContainsFunc(o.Living, Profile.Incomplete)
}

// Profile is a creature's record together with its genome.
type Profile struct {
	Pedigree
	Genome    *genome.Genome `msgpack:"Genome"`
	Offspring int            `msgpack:"Offspring"` // hatched in its lifetime
}

// Incomplete reports whether it has no genome or no sex, as only a damaged file gives.
func (s Profile) Incomplete() bool {
	return s.Genome == nil || s.Sex != genome.Male && s.Sex != genome.Female
}
