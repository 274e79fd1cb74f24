package wild

import (
	"savannah/population"
	"savannah/world"
)

// Egg is one that the run holds, in its mother or on the map.
type Egg struct {
	ID   world.ID
	Laid bool
	// Parents are the mother and the father as they were at its conception, with only an ID, Name, Generation and Genome.
	Parents [2]population.Profile
}

// Eggs lists them all, the eldest first.
func (w *Run) Eggs() (all []Egg) {
	for _, e := range w.nursery.sorted() {
		egg := Egg{ID: e.Egg, Laid: e.Laid}
		for i, from := range []parent{e.Mother, e.Father} {
			p := &egg.Parents[i]
			p.ID, p.Name, p.Generation, p.Genome = from.ID, from.Name, from.Generation, from.Genome
		}
		all = append(all, egg)
	}
	return all
}

// LastID is the number of the latest creature, or Nobody before the first.
func (w *Run) LastID() population.ID { return w.totals.LastID }

// Records are those that have yet to be taken. They are for reading, until the next change.
func (w *Run) Records() *population.Records { return &w.records }
