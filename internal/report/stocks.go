package report

import (
	"cmp"
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves/history"
)

// mostStocks are followed by name. The rest count as others, as do creatures whose parents are unrecorded.
const mostStocks = 7

// stock is a genome that entered the run: a founder's, or that of creatures adopted together.
type stock struct {
	Name    string
	genome  *genome.Genome // nil if it was adopted
	first   population.Pedigree
	looks   genome.Looks
	count   int   // that entered
	lastEnd int64 // the step on which its last descendant died
}

// ancestry is the share of a creature's forebears that was of each stock, and last of others.
type ancestry [mostStocks + 1]float32

// stocks follows each stock down the pedigree.
type stocks struct {
	all       []*stock
	ofFounder []int // by place in the plan
	islands   population.ID
	of        map[population.ID]ancestry
	living    [][mostStocks + 1]float64 // totals at the end of each period, and last at present
}

func newStocks(plan population.Plan, moments int) *stocks {
	s := &stocks{islands: population.ID(max(plan.Islands.Count, 1)), of: map[population.ID]ancestry{}, living: make([][mostStocks + 1]float64, moments)}
	if plan.Empty {
		return s
	}
	for i, g := range plan.Founders {
		at := slices.IndexFunc(s.all, func(other *stock) bool { return other.genome.ID() == g.ID() })
		if at < 0 {
			at = s.add(&stock{Name: founderName(plan, i), genome: g})
		}
		s.ofFounder = append(s.ofFounder, at)
	}
	return s
}

func founderName(plan population.Plan, i int) string {
	switch {
	case i < len(plan.FounderNames):
		return plan.FounderNames[i]
	case isBuiltIn(plan.Founders[i]):
		return "founder"
	case len(plan.Founders) == 1:
		return "the founding genome"
	}
	return fmt.Sprint("stock ", i+1)
}

func isBuiltIn(g *genome.Genome) bool { return g.ID() == creature.Founder().ID() }

func (s *stocks) add(more *stock) int {
	if len(s.all) == mostStocks {
		return mostStocks
	}
	s.all = append(s.all, more)
	return len(s.all) - 1
}

// count takes each life after its parents', with the moments at which it was alive.
func (s *stocks) count(l *history.Life, first, end int) {
	var a ancestry
	if l.Origin == population.Hatched {
		for _, parent := range [...]population.ID{l.Mother, cmp.Or(l.Father, l.Mother)} {
			from, known := s.of[parent]
			if !known {
				from[mostStocks] = 1
			}
			for i := range a {
				a[i] += from[i] / 2
			}
		}
	} else {
		a[s.enter(l)] = 1
	}
	s.of[l.ID] = a
	for i, share := range a {
		if share > 0 && i < len(s.all) {
			s.all[i].lastEnd = max(s.all[i].lastEnd, l.Died)
		}
		for moment := first; moment < end; moment++ {
			s.living[moment][i] += float64(share)
		}
	}
}

// enter finds the stock of one that was not born in the run.
func (s *stocks) enter(l *history.Life) (at int) {
	if l.Origin == population.Founded && s.ofFounder != nil { // a pair of each genome in turn, on each island
		at = s.ofFounder[max(l.ID-1, 0)/s.islands/2%population.ID(len(s.ofFounder))]
	} else if at = slices.IndexFunc(s.all, func(o *stock) bool { return o.genome == nil && o.first.Born == l.Born && o.looks == l.Looks }); at < 0 {
		at = s.add(&stock{Name: l.Name, first: l.Pedigree, looks: l.Looks})
	}
	if at < mostStocks {
		s.all[at].count++
	}
	return at
}

// share is how much of the ancestry of the living a stock had at a moment. It is NaN if nobody lived.
func (s *stocks) share(stock, moment int) float64 {
	total := 0.0
	for _, part := range s.living[moment] {
		total += part
	}
	return s.living[moment][stock] / total
}

func (s *stocks) shareNow(stock int) float64 { return s.share(stock, len(s.living)-1) }
