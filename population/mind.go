package population

import (
	"context"
	"errors"

	"savannah/baseline"
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// Candidate is a mind as plain data, which can be sent to another machine: a
// baseline, a genome, or a genome with the state of a creature grown from it.
type Candidate struct {
	Baseline string          // a name that baseline.Named knows
	Genome   []byte          // as Genome.MarshalBinary gives it
	State    *creature.State // nil to hatch a male from the genome

	HatchSeed  uint64 // decides the wiring and dreams that all its lives start with
	NoLearning bool   // freezes the brain once it is grown
	Lesion     string // names a lobe that is silenced then
}

// MindMaker makes a fresh mind for the life with one seed, and may be called
// from several goroutines at once. A mind that is an io.Closer is closed when
// its life ends, and an error from that fails the scoring.
type MindMaker func(ctx context.Context, seed uint64) (world.Mind, error)

// GenomeCandidate is the Candidate for an adult male hatched from a genome.
func GenomeCandidate(g *genome.Genome) Candidate {
	data, _ := g.MarshalBinary() // it only copies bytes
	return Candidate{Genome: data}
}

// Maker readies the candidate. A creature is hatched and grown here, once,
// because dreaming is slow; each life gets a clone.
func (c Candidate) Maker() (MindMaker, error) {
	if (c.Baseline == "") == (c.Genome == nil) {
		return nil, errors.New("a candidate must be either a baseline or a genome")
	}
	if c.Baseline != "" {
		maker, err := baseline.Named(c.Baseline)
		if err != nil {
			return nil, err
		}
		return func(_ context.Context, seed uint64) (world.Mind, error) { return maker(seed), nil }, nil
	}
	adult, err := c.adult()
	if err != nil {
		return nil, err
	}
	return func(_ context.Context, seed uint64) (world.Mind, error) {
		twin := adult.Clone()
		twin.Reseed(seed)
		return twin, nil
	}, nil
}

func (c Candidate) adult() (grown *creature.Creature, err error) {
	g := new(genome.Genome)
	if err := g.UnmarshalBinary(c.Genome); err != nil {
		return nil, err
	}
	if c.State == nil {
		grown = creature.Hatch(g, genome.Male, c.HatchSeed)
	} else if grown, err = creature.Restore(g, *c.State); err != nil {
		return nil, err
	}
	grown.GrowTo(genome.Adult)
	grown.SetLearning(!c.NoLearning)
	if c.Lesion != "" {
		err = grown.Lesion(c.Lesion)
	}
	return grown, err
}
