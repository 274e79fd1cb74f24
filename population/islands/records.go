package islands

import (
	"cmp"
	"maps"
	"slices"

	"savannah/population"
)

// addResults merges the islands' records of one stretch of days into one, in
// order of time and then of island, and returns the new censuses of the whole.
func addResults(records *population.Records, results []Result) []population.Census {
	var all population.Records
	days := map[int][]population.Census{}
	for i, result := range results {
		from := &result.Records
		all.Births, all.Deaths = append(all.Births, from.Births...), append(all.Deaths, from.Deaths...)
		all.Species, all.Sweeps = append(all.Species, from.Species...), append(all.Sweeps, from.Sweeps...)
		for _, s := range daily(from.Censuses) {
			days[s.Day] = append(days[s.Day], s)
			all.Islands = append(all.Islands, population.IslandCensus{Day: s.Day, Island: i + 1, Population: s.Population, Births: s.Births, Generation: s.Generation, Diversity: s.Diversity})
		}
	}
	for _, day := range slices.Sorted(maps.Keys(days)) {
		whole := totalCensus(days[day])
		if all.Censuses = append(all.Censuses, whole); whole.Population+whole.Eggs == 0 {
			all.Islands = slices.DeleteFunc(all.Islands, func(s population.IslandCensus) bool { return s.Day > day })
			break
		}
	}
	born := make(map[population.ID]int64, len(all.Births))
	for _, b := range all.Births {
		born[b.ID] = b.Born
	}
	records.Births = appendSorted(records.Births, all.Births, func(b population.Birth) int64 { return b.Born })
	records.Deaths = appendSorted(records.Deaths, all.Deaths, func(d population.Death) int64 { return d.Step })
	records.Species = appendSorted(records.Species, all.Species, func(s population.Species) int64 { return born[s.Creature] })
	records.Sweeps = appendSorted(records.Sweeps, all.Sweeps, func(s population.Sweep) int { return s.Seen })
	records.Islands = appendSorted(records.Islands, all.Islands, func(s population.IslandCensus) int { return s.Day })
	records.Censuses = append(records.Censuses, all.Censuses...)
	return all.Censuses
}

func appendSorted[T any, K cmp.Ordered](list, more []T, key func(T) K) []T {
	slices.SortStableFunc(more, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
	return append(list, more...)
}

// daily drops the empty census that closes a day on which an island has
// already been counted as it died out.
func daily(censuses []population.Census) []population.Census {
	return slices.CompactFunc(censuses, func(a, b population.Census) bool { return a.Day == b.Day })
}

// totalCensus counts one day's islands as one population. Its diversity is that within an island.
func totalCensus(islands []population.Census) population.Census {
	whole := population.Census{Day: islands[0].Day, Deaths: population.TotalDeaths(islands)}
	for _, c := range islands {
		whole.Population, whole.Eggs, whole.Births = whole.Population+c.Population, whole.Eggs+c.Eggs, whole.Births+c.Births
		for _, count := range c.Species {
			whole.Species.Add(count)
		}
	}
	for _, c := range islands {
		share := float64(c.Population) / float64(max(whole.Population, 1))
		whole.Generation += float64(share * c.Generation)
		whole.Genes += float64(share * c.Genes)
		whole.Neurons += float64(share * c.Neurons)
		whole.Diversity += float64(share * c.Diversity)
		whole.Lifespan += float64(c.Lifespan*float64(c.Deaths.Total())) / float64(max(whole.Deaths.Total(), 1))
	}
	return whole
}

// totalProgress is how far all the islands have come after a job with these censuses.
func totalProgress(before population.Progress, results []Result, censuses []population.Census) population.Progress {
	total := population.Progress{Days: before.Days, Generations: before.Generations, Extinct: true}
	for _, c := range censuses {
		total.Days, total.Generations = c.Day, max(total.Generations, int(c.Generation))
	}
	for _, result := range results {
		p := result.Progress
		total.Population, total.Births, total.CreatureSteps = total.Population+p.Population, total.Births+p.Births, total.CreatureSteps+p.CreatureSteps
		total.Extinct = total.Extinct && p.Extinct
		for _, count := range p.Deaths {
			total.Deaths.Add(count.Cause, count.Deaths)
		}
	}
	return total
}
