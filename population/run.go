package population

import (
	"context"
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
	// TakeChronicle hands over, and forgets, what has happened since the last call.
	TakeChronicle() Chronicle
	Outlook() Outlook
	// State is a value for msgpack, without maps, from which the run can be resumed. It leaves out
	// the chronicle, and is valid until the run next changes.
	State() any
	// Close stops the workers.
	Close()
}

// Progress is how far a run has come since its start.
type Progress struct {
	Days          int   `msgpack:"Days" json:"days"`
	Generations   int   `msgpack:"Generations" json:"generations"` // the mean generation of the living at its highest
	Population    int   `msgpack:"Population" json:"population"`
	Births        int64 `msgpack:"Births" json:"births"`
	Deaths        Tolls `msgpack:"Deaths" json:"deaths"`
	Extinct       bool  `msgpack:"Extinct" json:"extinct"`
	CreatureSteps int64 `msgpack:"CreatureSteps" json:"creature_steps"`
	Form          *Form `msgpack:"Form" json:"matings,omitempty"` // only when breeding ByTrial
}

// Outlook is what a report needs to know of a run that its history cannot tell.
type Outlook struct {
	Champions []Specimen `msgpack:"Champions"` // the best first
	Living    []Specimen `msgpack:"Living"`
	Spreading []Sweep    `msgpack:"Spreading"` // those that are not yet fixed or lost
}

// whole reports whether everyone in it has a genome and a sex.
func (o *Outlook) whole() bool {
	return !slices.ContainsFunc(o.Champions, Specimen.lacking) && !slices.ContainsFunc(o.Living, Specimen.lacking)
}

// Specimen is a creature's record together with its genome.
type Specimen struct {
	Pedigree
	Genome    *genome.Genome `msgpack:"Genome"`
	Offspring int            `msgpack:"Offspring"` // hatched in its lifetime
}

func (s Specimen) lacking() bool {
	return s.Genome == nil || s.Sex != genome.Male && s.Sex != genome.Female
}
