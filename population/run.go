package population

import (
	"context"
	"fmt"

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
	// State is plain data without maps, which Resume takes back. It leaves out
	// the chronicle, and is valid until the run next changes.
	State() any
	// Close stops the workers.
	Close()
}

// Progress is how far a run has come since its start.
type Progress struct {
	Days          int   `json:"days"`
	Generations   int   `json:"generations"` // the mean generation of the living at its highest
	Population    int   `json:"population"`
	Births        int64 `json:"births"`
	Deaths        Tolls `json:"deaths"`
	Extinct       bool  `json:"extinct"`
	CreatureSteps int64 `json:"creature_steps"`
}

// Outlook is what a report needs to know of a run that its history cannot tell.
type Outlook struct {
	Champions []Specimen // the best first
	Living    []Specimen
	Spreading []Sweep // those that are not yet fixed or lost
}

// Specimen is a creature's record together with its genome.
type Specimen struct {
	Pedigree
	Genome    *genome.Genome
	Offspring int // hatched in its lifetime
}

// Start begins the run that a plan describes.
func Start(plan Plan, workers int) (Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	switch plan.By {
	case ByNature:
		return NewWild(plan, workers)
	default:
		return nil, unknownMethod(plan.By)
	}
}

// Resume continues a run from its State, which decode writes to a pointer.
func Resume(plan Plan, decode func(state any) error, workers int) (Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	switch plan.By {
	case ByNature:
		return resumeWild(plan, decode, workers)
	default:
		return nil, unknownMethod(plan.By)
	}
}

func unknownMethod(by Method) error {
	return fmt.Errorf("this Savannah cannot breed by %q", by)
}
