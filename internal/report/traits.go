package report

import (
	"fmt"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/art"
	"savannah/population"
	"savannah/world"
)

// mostTraitLines is how many species' traits are drawn.
const mostTraitLines = 6

type traitSection struct {
	Coats  []ribbon
	Days   []tick
	Charts []chart  // where genes build the body
	Legend []series // of those
}

// ribbon is a species' mean coat in each period. It is "" where there were none.
type ribbon struct {
	Name    string
	Colours []string
}

func newTraitSection(p *past) (t traitSection) {
	if len(p.periods) < 2 {
		return t
	}
	species := p.commonSpecies(mostTraitLines)
	first, last := p.periods.span()
	t.Days = countTicks("day", first, last)
	for _, s := range species {
		r := ribbon{s.Name, make([]string, len(p.periods))}
		for i := range r.Colours {
			if mean := &p.looks[s.ID][i]; mean.count > 0 {
				c := art.FigureAt(mean.looks(), genome.Female, genome.Adult).Coat().Bytes()
				r.Colours[i] = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
			}
		}
		t.Coats, t.Legend = append(t.Coats, r), append(t.Legend, series{Name: s.Name, Colour: s.Colour})
	}
	if !p.run.Plan().Settings.World.BuildsBodies() {
		return t
	}
	add := func(title string, format func(float64) string, of func(world.Build) float64) {
		c := chart{Title: title, Bare: true}
		for _, s := range species {
			members := func(c *population.Census) float64 { return float64(headcountOf(c.Species, s.ID).Population) }
			c.Series = append(c.Series, series{Name: s.Name, Colour: s.Colour, values: p.periods.means(func(c *population.Census) float64 {
				count := headcountOf(c.Species, s.ID)
				return of(creature.BuildOf(count.Build()))
			}, members)})
		}
		t.Charts = append(t.Charts, c.draw(p.periods, format))
	}
	add("Gut for cereal", wholePercent, func(b world.Build) float64 { return b.Gut().Cereal.Float() })
	add("Gut for fruit", wholePercent, func(b world.Build) float64 { return b.Gut().Fruit.Float() })
	add("Gut for meat", wholePercent, func(b world.Build) float64 { return b.Gut().Meat.Float() })
	for _, part := range parts {
		add(part.name, multiple, func(b world.Build) float64 { return part.of(b.Proportions()) })
	}
	return t
}
