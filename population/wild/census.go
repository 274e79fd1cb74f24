package wild

import (
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// diversityPairs is how many pairs of the living are compared each day.
const diversityPairs = 32

// tally is the births and deaths of a stretch of time.
type tally struct {
	Births     int64                  `msgpack:"Births"`
	Deaths     population.DeathCounts `msgpack:"Deaths"`
	StepsLived int64                  `msgpack:"StepsLived"` // by those that died
}

// takeCensus closes a day.
func (w *Run) takeCensus() {
	today := w.totals.Today
	w.totals.Today = tally{}
	c := population.Census{Day: population.DayOf(w.now() - 1), Population: len(w.living), Eggs: w.nursery.laid(), Births: int(today.Births), Deaths: today.Deaths}
	if deaths := today.Deaths.Total(); deaths > 0 {
		c.Lifespan = float64(today.StepsLived) / float64(deaths*world.DaySteps)
	}
	if w.totals.Species.forgetOldMatings(c.Day); w.world.BuildsBodies() {
		w.reviseSpecies()
	}
	parents := w.nursery.parents()
	c.Species = w.headcounts()
	w.forgetLostSpecies(parents)
	if len(w.living) > 0 {
		c.Generation = w.mean(func(m *Member) int { return m.Generation - m.priorGenerations })
		c.Genes = w.mean(func(m *Member) int { return m.Genome.Len() })
		c.Neurons = w.mean(func(m *Member) int { return m.Creature.Brain().Neurons() })
		c.Diversity = w.diversity()
		w.totals.Species.Diversity = c.Diversity
		w.totals.Generations = max(w.totals.Generations, int(c.Generation))
		w.records.Sweeps = append(w.records.Sweeps, w.genes.survey(c.Day, w.living, parents)...)
	}
	w.records.Censuses = append(w.records.Censuses, c)
}

func (w *Run) mean(of func(*Member) int) float64 {
	total := 0
	for _, m := range w.living {
		total += of(m)
	}
	return float64(total) / float64(len(w.living))
}

// diversity pairs the elder half of the living with the younger, since
// neighbours in age are too often litter-mates.
func (w *Run) diversity() float64 {
	sample := population.Sample(w.living, 2*diversityPairs)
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

func (w *Run) headcounts() (counts population.Headcounts) {
	for _, m := range w.living {
		one := population.Headcount{Species: m.Species, Population: 1}
		for source, food := range w.world.Meals(m.Body) {
			one.Meals[source] = food.Float()
		}
		for feature, shift := range m.Genome.Build(m.Sex) {
			one.Features[feature] = int(shift)
		}
		counts.Add(one)
	}
	return counts
}

// forgetLostSpecies drops those that have no members and no eggs.
func (w *Run) forgetLostSpecies(parents []*parent) {
	present := map[population.SpeciesID]bool{}
	for _, p := range parents {
		present[p.Species] = true
	}
	for _, m := range w.living {
		present[m.Species] = true
	}
	species := &w.totals.Species
	species.Living = slices.DeleteFunc(species.Living, func(s livingSpecies) bool { return !present[s.ID] })
}
