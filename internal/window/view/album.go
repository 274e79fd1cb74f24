package view

import (
	"savannah/genome"
	"savannah/internal/art"
	"savannah/population"
	"savannah/world"
)

// Garden is what concerns no one creature.
type Garden struct {
	Log    []Entry       // the earliest first
	Gone   []Kin         // those of the album who have died or left, the latest first
	Offers []*EggDetails // new from the hatchery
	Kept   []*EggDetails
	Nests  []*EggDetails // in their mothers or on the map; only if NeedEggs
	// Hints is how many of a newcomer's hints are done with.
	Hints        int
	Muted        bool
	BuildsBodies bool // from their genes, as on the plains

	// Only if NeedSpecies.
	Censuses []population.Census
	Species  map[population.SpeciesID]string
}

// Need is a costly part of a snapshot, which is made only while a tab shows it.
type Need uint8

// The needs.
const (
	NeedNothing Need = iota
	NeedEggs
	NeedGenes
	NeedFamily
	NeedSpecies
)

// Entry is one line of the log.
type Entry struct {
	Step  int64           `json:"step"`
	Kind  string          `json:"kind"`
	Text  string          `json:"text"`
	About []population.ID `json:"about"` // the first is its subject
}

// DayOf is the day that the clock shows at a step.
func DayOf(step int64) int { return world.Time(step).Day() + 1 }

// The kinds of entry.
const (
	Born   = "born"
	Named  = "named"
	Grew   = "grew"
	Spoke  = "word"
	Taught = "lesson"
	Mated  = "mated"
	Cared  = "care"
	Ended  = "end"
)

// Member is what a roster shows of a bred creature. It is zero for any other actor.
type Member struct {
	ID        population.ID
	Sex       genome.Sex
	Stage     genome.Stage
	Days      float64
	Favourite bool
	Celibate  bool
	Warning   string // such as "hungry"
	Unready   error  // why it cannot be paired

	Species                    population.SpeciesID
	Generation, Genes, Neurons int
}

// Kin is a creature that may be dead.
type Kin struct {
	ID     population.ID
	Name   string
	Figure art.Figure
	Fate   string // such as "died of thirst"; empty while it lives here
}

// Life is one creature's page, which outlasts it.
type Life struct {
	Kin
	Summary string
	Story   []Entry
	Last    LastMinutes
	Egg     *EggDetails // of its genome, if NeedGenes or it has gone; nil if that was not kept
	Family  []Kinfolk   // if NeedFamily
}

// Kinfolk is one row of a family tree.
type Kinfolk struct {
	Title string
	Kin   []Kin
}

// LastMinutes is how a life ended.
type LastMinutes struct {
	Drives []Trace  `json:"drives"`
	Deeds  []string `json:"deeds"` // the earliest first
}

// EggDetails is a genome that can be hatched.
type EggDetails struct {
	Label      string
	Genome     *genome.Genome
	Sex        genome.Sex
	Looks      genome.Looks
	Parents    [2]Parent // the mother, then the father
	Generation int
	Unedited   *genome.Genome // if the player has changed it

	Item world.ID // of one that was conceived in the run and is still there
	Laid bool
}

// Parent is one of an egg's. Any part may be unknown.
type Parent struct {
	ID     population.ID  `json:"id"`
	Name   string         `json:"name"`
	Genome *genome.Genome `json:"-"`
}

// WithGenome is a loose copy of the egg, with other genes.
func (e EggDetails) WithGenome(g *genome.Genome) *EggDetails {
	e.Genome, e.Looks, e.Item, e.Laid = g, g.Looks(e.Sex), 0, false
	return &e
}
