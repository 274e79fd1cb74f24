package report

import (
	"errors"
	"fmt"
	"math"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/wording"
	"savannah/population"
	"savannah/saves/history"
)

// descentChart is nil unless there is more than one stock.
func descentChart(p *past) *chart {
	s := p.stocks
	if len(s.all) < 2 || len(p.periods) < 2 {
		return nil
	}
	c := chart{
		Title: "Descent from each stock", Wide: true, Stacked: true, top: 1,
		Note: "The share of the ancestry of the living. A hatchling has half of each parent's. The key gives the shares now.",
	}
	for i := range mostStocks + 1 {
		layer := series{Name: "others", Colour: otherColour, values: make([]float64, len(p.periods))}
		if i < len(s.all) {
			layer.Name, layer.Colour = s.all[i].Name, colour(i)
		}
		for moment := range layer.values {
			if share := s.share(i, moment); !math.IsNaN(share) {
				layer.values[moment] = share
			}
		}
		if i >= len(s.all) && highest(layer.values) == 0 {
			continue
		}
		c.Series = append(c.Series, layer)
		if now := s.shareNow(i); !math.IsNaN(now) {
			layer.Name += " " + percent(now)
		}
		c.Legend = append(c.Legend, layer)
	}
	return new(c.draw(p.periods, percent))
}

// stockEntries has an entry for each stock that is not the built-in founder, which it is raised beside.
func (p *page) stockEntries(all []*stock, cards cardMaker) (entries []*entry, err error) {
	for i, s := range all {
		g, e := s.genome, &entry{Anchor: fmt.Sprint("stock-", i+1), Title: sentence(s.Name), Colour: colour(i), Beside: "the built-in founder", extraWatch: 1}
		e.Intro, e.subject = "A genome that this run began with.", "the creatures hatched from "+s.Name
		if g == nil {
			if g, err = cards.history.Genome(s.first.ID); errors.Is(err, history.ErrUnrecorded) {
				continue
			} else if err != nil {
				return nil, err
			}
			e.Intro = fmt.Sprintf("%s adopted on day %s.", wording.Count(s.count, "creature was", "creatures were"), wording.Number(population.DayOf(s.first.Born)))
			e.subject = "the creatures with the genes of the adopted " + s.Name
		}
		if isBuiltIn(g) {
			continue
		}
		if err := p.compare(e, []population.Profile{{Pedigree: population.Pedigree{Sex: genome.Female}, Genome: g}}, creature.Founder()); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}
