package population

import "savannah/genome"

// ID names one creature of a run for ever. The first is 1.
type ID int64

// Nobody is the parent of a creature that was not born in the run.
const Nobody ID = 0

// Origin is how a creature came into a run.
type Origin string

// The origins.
const (
	Founded Origin = "founder"
	Hatched Origin = "hatched"
	Adopted Origin = "adopted"
)

// Records is what has happened in a run since it was last asked. Each list
// is in an order that does not depend on when the asking is done.
type Records struct {
	Births     []Birth
	Deaths     []Death
	Namings    []Naming
	Species    []Species
	Censuses   []Census
	Sweeps     []Sweep
	Islands    []IslandCensus
	Migrations []Migration
	Fitness    []Fitness
	Inputs     []Input `msgpack:"-"` // no user touches an island
	Replays    []Input `msgpack:"-"` // that a fork, as it begins, is yet to do again
}

// Take returns all that is recorded, and leaves nothing.
func (c *Records) Take() Records {
	taken := *c
	*c = Records{}
	return taken
}

// Pedigree is who a creature is and where it came from.
type Pedigree struct {
	ID         ID         `msgpack:"ID"`
	Name       string     `msgpack:"Name"`
	Sex        genome.Sex `msgpack:"Sex"`
	Mother     ID         `msgpack:"Mother"`
	Father     ID         `msgpack:"Father"`
	Generation int        `msgpack:"Generation"` // one more than its later parent's; 0 for a founder
	Species    SpeciesID  `msgpack:"Species"`
	Origin     Origin     `msgpack:"Origin"`
	Born       int64      `msgpack:"Born"` // the step on which it entered the run
}

// Birth records a creature's arrival.
type Birth struct {
	Pedigree
	Inheritance
	Looks     genome.Looks
	Mutations []Change
	Ancestry  []Ancestor `msgpack:",omitempty"` // that an adopted creature brought
}

// Inheritance is a genome as the history keeps it.
type Inheritance struct {
	Difference []byte `msgpack:",omitempty"` // from its parents', if the run knows both; see package delta
	// Genome is given where there is no Difference, and now and then beside one, so that no chain of them is long.
	Genome *genome.Genome `msgpack:",omitempty"`
}

// Change is a mutation in plain words.
type Change struct {
	Gene  string `msgpack:"Gene"`
	Words string `msgpack:"Words"`
}

// Death records a creature's end.
type Death struct {
	ID        ID
	Step      int64
	Cause     string
	Stage     genome.Stage
	Offspring int // hatched in its lifetime
	Killer    ID  // the creature whose bite killed it, or Nobody
}

// Naming records that a creature was given another name.
type Naming struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}
