package population

import (
	"slices"

	"savannah/genome"
	"savannah/world"
)

// diversityPairs is how many pairs of the living are compared each day.
const diversityPairs = 32

// DayOf is the day, counting from 1, in which a step falls.
func DayOf(step int64) int { return int(step/world.DaySteps) + 1 }

// Census describes a population at the end of one day.
type Census struct {
	Day        int
	Population int
	Eggs       int
	Births     int
	Deaths     Tolls
	Lifespan   float64 // mean days lived by those that died; 0 if none did
	Generation float64 // counted within the run; this and the next two are means over the living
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

// tally is the births and deaths of a stretch of time.
type tally struct {
	Births     int64 `msgpack:"Births"`
	Deaths     Tolls `msgpack:"Deaths"`
	StepsLived int64 `msgpack:"StepsLived"` // by those that died
}

// takeCensus closes a day.
func (w *Wild) takeCensus() {
	today := w.ledger.Today
	w.ledger.Today = tally{}
	c := Census{Day: DayOf(w.now() - 1), Population: len(w.living), Eggs: w.nursery.laid(), Births: int(today.Births), Deaths: today.Deaths}
	if deaths := today.Deaths.Total(); deaths > 0 {
		c.Lifespan = float64(today.StepsLived) / float64(deaths*world.DaySteps)
	}
	parents := w.nursery.parents()
	c.Species = w.countSpecies(parents)
	if len(w.living) > 0 {
		c.Generation = w.mean(func(m *Member) int { return m.Generation - m.earlier })
		c.Genes = w.mean(func(m *Member) int { return m.Genome.Len() })
		c.Neurons = w.mean(func(m *Member) int { return m.Creature.Brain().Neurons() })
		c.Diversity = w.diversity()
		w.ledger.Species.Diversity = c.Diversity
		w.ledger.Generations = max(w.ledger.Generations, int(c.Generation))
		w.chronicle.Sweeps = append(w.chronicle.Sweeps, w.genes.survey(c.Day, w.living, parents)...)
	}
	w.chronicle.Censuses = append(w.chronicle.Censuses, c)
}

func (w *Wild) mean(of func(*Member) int) float64 {
	total := 0
	for _, m := range w.living {
		total += of(m)
	}
	return float64(total) / float64(len(w.living))
}

// diversity pairs the elder half of the living with the younger, since
// neighbours in age are too often litter-mates.
func (w *Wild) diversity() float64 {
	sample := Sample(w.living, 2*diversityPairs)
	distances := make([]float64, len(sample)/2)
	w.pool.Run(len(distances), 1, func(first, end int) {
		for i := first; i < end; i++ {
			distances[i] = genome.Distance(sample[i].Genome, sample[i+len(distances)].Genome)
		}
	})
	total := 0.0
	for _, distance := range distances {
		total += distance
	}
	return total / float64(max(len(distances), 1))
}

// countSpecies also forgets the species that have no members and no eggs.
func (w *Wild) countSpecies(parents []*parent) []Headcount {
	members := map[SpeciesID]int{}
	for _, p := range parents {
		members[p.Species] = 0
	}
	for _, m := range w.living {
		members[m.Species]++
	}
	species := &w.ledger.Species
	species.Living = slices.DeleteFunc(species.Living, func(s taxon) bool { _, present := members[s.ID]; return !present })
	var counts []Headcount
	for _, s := range species.Living {
		if members[s.ID] > 0 {
			counts = append(counts, Headcount{s.ID, members[s.ID]})
		}
	}
	return counts
}
