package report

import (
	"cmp"
	"fmt"
	"slices"

	"savannah/internal/wording"
	"savannah/population"
)

// A crash is the loss of half of a population within some days.
const crashDays, fewestToCrash = 20, 20

// crashEvents has the deepest first. An extinction within one day is told only as that.
func crashEvents(censuses []population.Census) (all []event) {
	var falls [][]population.Census // each from a peak to a trough
	for day, since := 0, 0; day < len(censuses); day++ {
		peak := day
		for before := day - 1; before >= max(since, day-crashDays); before-- {
			if censuses[before].Population > censuses[peak].Population {
				peak = before
			}
		}
		if censuses[peak].Population < max(fewestToCrash, 2*censuses[day].Population) {
			continue
		}
		// The trough is the lowest day that no lower one soon follows.
		for next := day + 1; next < min(len(censuses), day+crashDays/2); next++ {
			if censuses[next].Population < censuses[day].Population {
				day = next
			}
		}
		if since = day; censuses[day].Population > 0 || day > peak+1 {
			falls = append(falls, censuses[peak:day+1])
		}
	}
	left := func(fall []population.Census) float64 { return alive(&fall[len(fall)-1]) / alive(&fall[0]) }
	slices.SortStableFunc(falls, func(a, b []population.Census) int { return cmp.Compare(left(a), left(b)) })
	for _, fall := range falls {
		text := fmt.Sprintf("the population began to crash, from %s to %s in %s",
			wording.Number(fall[0].Population), wording.Number(fall[len(fall)-1].Population), wording.Count(len(fall)-1, "day", "days"))
		all = append(all, event{Day: fall[0].Day + 1, Title: "A crash", Text: text + chiefly(population.TotalDeaths(fall[1:])), kind: crash})
	}
	return all
}

var causesInWords = map[string]string{
	"ground-predator": "ground predators", "air-predator": "birds of prey", "creature": "other creatures", "hazard": "dangerous places",
	"bystander": "trampling", "vomiting": "overeating", "old-age": "old age", population.Senescence: "old age", "mate": "spurned courtship",
	"edge": "the edge of the map", "chemistry": "their own chemistry",
}

// chiefly ends a sentence with the commonest cause of some deaths.
func chiefly(deaths population.DeathCounts) string {
	if len(deaths) == 0 {
		return "."
	}
	return ", chiefly from " + cmp.Or(causesInWords[deaths[0].Cause], deaths[0].Cause) + "."
}
