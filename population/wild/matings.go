package wild

import (
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// A mating is recent for two of the longest lives, or until this many have followed it.
const recentMatingDays, mostMatings = 20, 4000

// mating is one that led to an egg.
type mating struct {
	Day      int        `msgpack:"Day"`
	Partners [2]partner `msgpack:"Partners"`
}

type partner struct {
	Species population.SpeciesID `msgpack:"Species"`
	Gut     world.Gut            `msgpack:"Gut"`
}

func gutOf(g *genome.Genome, sex genome.Sex) world.Gut { return creature.BuildOf(g.Build(sex)).Gut() }

// partners are an embryo's mother and father.
func (e *embryo) partners() [2]partner {
	return [...]partner{{e.Mother.Species, gutOf(e.Mother.Genome, genome.Female)}, {e.Father.Species, gutOf(e.Father.Genome, genome.Male)}}
}

func (w *Run) recordMating(e *embryo) {
	w.totals.Species.Matings = append(w.totals.Species.Matings, mating{population.DayOf(w.now()), e.partners()})
}

func (t *taxonomy) forgetOldMatings(today int) {
	t.Matings = slices.DeleteFunc(t.Matings, func(m mating) bool { return m.Day <= today-recentMatingDays })
	t.Matings = slices.Delete(t.Matings, 0, max(0, len(t.Matings)-mostMatings))
}

// Survey describes the living species.
func (w *Run) Survey() population.Survey {
	s := population.Survey{Species: map[population.SpeciesID]population.Species{}, Headcounts: w.headcounts(), Matings: len(w.totals.Species.Matings)}
	for _, m := range w.totals.Species.Matings {
		if m.Partners[0].Species != m.Partners[1].Species {
			s.Crossings++
		}
	}
	for _, living := range w.totals.Species.Living {
		s.Species[living.ID] = living.Species
	}
	return s
}
