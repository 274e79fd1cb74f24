package population

// SpeciesID numbers the species of a run from 1.
type SpeciesID int64

// Species is a cluster of genomes: those near the genome of its first member.
// On the plains it is a group that breeds with itself.
type Species struct {
	ID       SpeciesID `msgpack:"ID"`
	Name     string    `msgpack:"Name"`
	Ancestor SpeciesID `msgpack:"Ancestor"` // that of the first member's nearer parent, or 0
	Creature ID        `msgpack:"Creature"` // the first member
	Day      int       `msgpack:"Day"`
}
