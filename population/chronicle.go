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

// Chronicle is what has happened in a run since it was last asked. Each list
// is in an order that does not depend on when the asking is done.
type Chronicle struct {
	Births     []Birth
	Deaths     []Death
	Namings    []Naming
	Species    []Species
	Censuses   []Census
	Sweeps     []Sweep
	Islands    []IslandCensus
	Migrations []Migration
	Fitness    []Fitness
}

// Pedigree is who a creature is and where it came from.
type Pedigree struct {
	ID             ID
	Name           string
	Sex            genome.Sex
	Mother, Father ID
	Generation     int // one more than its later parent's; 0 without parents
	Species        SpeciesID
	Origin         Origin
	Born           int64 // the step on which it entered the run
}

// Birth records a creature's arrival.
type Birth struct {
	Pedigree
	Looks     genome.Looks
	Mutations []Change
}

// Change is a mutation in plain words.
type Change struct {
	Gene  string
	Words string
}

// Death records a creature's end.
type Death struct {
	ID        ID
	Step      int64
	Cause     string
	Stage     genome.Stage
	Offspring int // hatched in its lifetime
}

// Naming records that a creature was given another name.
type Naming struct {
	ID   ID
	Name string
}

// Census describes a population at the end of one day.
type Census struct {
	Day        int
	Population int
	Eggs       int
	Births     int
	Deaths     Tolls
	Lifespan   float64 // mean days lived by those that died; 0 if none did
	Generation float64 // this and the next two are means over the living
	Genes      float64
	Neurons    float64
	Diversity  float64 // mean genetic distance between two of the living
	Species    []Headcount
}

// Headcount is the number of one species that are alive.
type Headcount struct {
	Species    SpeciesID
	Population int
}

// Sweep is a mutation that has at some time been in half of the living.
type Sweep struct {
	Change
	Creature ID      // the first to carry it
	Arose    int     // the day on which that creature was born
	Half     int     // the day on which half of the living first carried it
	Seen     int     // the day of Share
	Share    float64 // of the living; 1 once fixed, 0 once lost
	Ageing   Ageing  // what it does to ageing

	// Carriers and Others are those that died while it was spreading.
	Carriers, Others Lives
}

// Ageing is what a mutation does to the pace of life.
type Ageing string

// The effects on ageing that are worth a warning.
const (
	AgesAsBefore Ageing = ""
	NeverAges    Ageing = "never-ageing"
	AgesSlowly   Ageing = "slow-ageing"
	AgesFast     Ageing = "fast-ageing"
)

// Lives totals some finished lives.
type Lives struct {
	Count, Steps, Offspring int64
}

func (l Lives) plus(m Lives) Lives {
	return Lives{l.Count + m.Count, l.Steps + m.Steps, l.Offspring + m.Offspring}
}

func (l Lives) minus(m Lives) Lives {
	return Lives{l.Count - m.Count, l.Steps - m.Steps, l.Offspring - m.Offspring}
}
