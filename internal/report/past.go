package report

import (
	"math"
	"slices"
	"sort"

	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/runs"
	"savannah/world"
)

// recentDays is how far back the food web looks.
const recentDays = 20

// past is what several sections need of a run by nature.
type past struct {
	run       *runs.Snapshot
	standings population.Standings
	survey    population.Survey
	censuses  []population.Census
	periods   periods
	species   []speciesRow // the most numerous now first, and then those that have counted for most
	sweeps    []population.Sweep
	cards     cardMaker

	// The rest comes from one pass over every life.
	stocks       *stocks
	looks        map[population.SpeciesID][]meanLooks // of the living at the end of each period
	recentDeaths map[population.SpeciesID]population.DeathCounts
	recentKills  map[[2]population.SpeciesID]int64              // by the killer's species at birth, and the victim's
	lastBorn     map[population.SpeciesID][]population.Pedigree // of those that are notablyGone
	firstKilled  *history.Life
}

func readPast(run *runs.Snapshot) (p *past, err error) {
	p = &past{run: run, standings: run.Run.Standings()}
	species, err := run.History.Species()
	if err != nil {
		return nil, err
	}
	if p.censuses, err = run.History.Censuses(); err != nil {
		return nil, err
	}
	if p.sweeps, err = run.Sweeps(); err != nil {
		return nil, err
	}
	if p.survey, err = run.Survey(); err != nil {
		return nil, err
	}
	p.periods, p.cards, p.species = divide(p.censuses), newCardMaker(run.History, species), speciesRows(species, p.censuses, p.standings.Living)
	return p, p.readLives()
}

func (p *past) readLives() error {
	// Each life counts at the end of each period through which it lasted, and last at the present.
	ends := make([]int64, len(p.periods), len(p.periods)+1)
	for i, period := range p.periods {
		ends[i] = int64(period.last()) * world.DaySteps
	}
	ends = append(ends, math.MaxInt64)
	p.stocks = newStocks(p.run.Plan(), len(ends))
	p.looks, p.recentDeaths = map[population.SpeciesID][]meanLooks{}, map[population.SpeciesID]population.DeathCounts{}
	for _, row := range p.commonSpecies(mostTraitLines) {
		p.looks[row.ID] = make([]meanLooks, len(ends))
	}
	p.lastBorn = map[population.SpeciesID][]population.Pedigree{}
	for _, row := range p.notablyGone() {
		p.lastBorn[row.ID] = nil
	}
	recent := ends[max(len(ends)-2, 0)] - recentDays*world.DaySteps
	speciesOf, killers := map[population.ID]population.SpeciesID{}, map[population.ID]population.ID{} // of the recent
	err := p.run.History.EachLife(func(l *history.Life) error {
		first, _ := slices.BinarySearch(ends, l.Born)
		end := sort.Search(len(ends), func(i int) bool { return l.Dead() && ends[i] >= l.Died })
		p.stocks.count(l, first, end)
		for i, looks := first, p.looks[l.Species]; i < end && looks != nil; i++ {
			looks[i].add(l.Looks)
		}
		if last, kept := p.lastBorn[l.Species]; kept {
			p.lastBorn[l.Species] = append(last[max(len(last)+1-lastBornKept, 0):], l.Pedigree)
		}
		if l.Killer != population.Nobody && (p.firstKilled == nil || l.Died < p.firstKilled.Died) {
			p.firstKilled = new(*l)
		}
		if !l.Dead() || l.Died >= recent {
			speciesOf[l.ID] = l.Species
		}
		if l.Dead() && l.Died >= recent {
			deaths := p.recentDeaths[l.Species]
			deaths.Add(l.Cause, 1)
			p.recentDeaths[l.Species], killers[l.ID] = deaths, l.Killer
		}
		return nil
	})
	p.recentKills = map[[2]population.SpeciesID]int64{}
	for victim, killer := range killers {
		p.recentKills[[...]population.SpeciesID{speciesOf[killer], speciesOf[victim]}]++
	}
	return err
}

// commonSpecies are those that have counted for most over the whole run.
func (p *past) commonSpecies(most int) []speciesRow {
	rows := slices.Clone(p.species)
	slices.SortStableFunc(rows, func(a, b speciesRow) int { return b.creatureDays - a.creatureDays })
	return earliest(rows, most)
}

// diet is what a species' living members have eaten.
func (p *past) diet(id population.SpeciesID) diet {
	return dietOf(headcountOf(p.survey.Headcounts, id).Meals, p.run.Plan())
}

// headcountOf is the zero value for a species that has no member.
func headcountOf(all population.Headcounts, id population.SpeciesID) population.Headcount {
	if at := slices.IndexFunc(all, func(h population.Headcount) bool { return h.Species == id }); at >= 0 {
		return all[at]
	}
	return population.Headcount{}
}
