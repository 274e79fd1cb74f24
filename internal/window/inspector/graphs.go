package inspector

import (
	"cmp"
	"fmt"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/population"
)

// graph frames a plot of the censuses, if it is in view, and returns the area within.
func (s *tabPage) graph(title string, censuses []population.Census, least, most float64) (art.Rect, bool) {
	s.headingOver(112, title)
	r, fits := s.take(112)
	if fits {
		r.H -= 18
		s.Tint(ui.Sunken).RoundBox(r, 8)
		s.AddRegion(ui.Region{Rect: r, Label: title})
		ink := s.Tint(ui.Muted)
		ink.TextRight(art.Small, r.X+36, r.Y+11, fmt.Sprintf("%.0f", most))
		ink.TextRight(art.Small, r.X+36, r.Y+r.H-11, fmt.Sprintf("%.0f", least))
		ink.Text(art.Small, r.X+42, r.Y+r.H+10, fmt.Sprint("day ", censuses[0].Day))
		ink.TextRight(art.Small, r.X+r.W-6, r.Y+r.H+10, fmt.Sprint("day ", censuses[len(censuses)-1].Day))
	}
	return art.Rect{X: r.X + 42, Y: r.Y + 6, W: r.W - 48, H: r.H - 12}, fits
}

// speciesGraph stacks the species' numbers, the oldest species lowest.
func (s *tabPage) speciesGraph(c *Colouring, censuses []population.Census) {
	most := 1
	for i := range censuses {
		most = max(most, censuses[i].Population)
	}
	area, fits := s.graph("Numbers of each species", censuses, 0, float64(most))
	if !fits {
		return
	}
	edge := func(i int) float64 { return math.Round(area.X + area.W*float64(i)/float64(len(censuses))) }
	for i := range censuses {
		below, others := 0, 0
		stack := func(count int, colour art.Colour) {
			height := area.H / float64(most)
			below += count
			s.Tint(colour).Box(art.Rect{X: edge(i), Y: area.Y + area.H - height*float64(below), W: edge(i+1) - edge(i), H: height * float64(count)})
		}
		for _, count := range censuses[i].Species {
			if colour := c.ofSpecies(count.Species); colour != otherSpecies {
				stack(count.Population, colour)
			} else {
				others += count.Population
			}
		}
		if others > 0 {
			stack(others, otherSpecies)
		}
	}
}

// traitGraph draws a trait's mean: a line for each species if the censuses have that, or else one for all.
func (s *tabPage) traitGraph(c *Colouring, censuses []population.Census) {
	each := func(visit func(day int, colour art.Colour, mean float64)) {
		for i := range censuses {
			census := &censuses[i]
			if !c.trait.body && census.Population > 0 {
				visit(i, art.Gold, c.trait.mean(census, nil))
			}
			for n := range census.Species {
				if colour := c.ofSpecies(census.Species[n].Species); c.trait.body && colour != otherSpecies {
					visit(i, colour, c.trait.mean(census, &census.Species[n]))
				}
			}
		}
	}
	least, most := math.Inf(1), math.Inf(-1)
	each(func(_ int, _ art.Colour, mean float64) {
		least, most = min(least, math.Floor(mean)), max(most, math.Ceil(mean))
	})
	if least > most {
		return
	}
	area, fits := s.graph("Mean "+c.trait.name, censuses, least, most)
	if !fits {
		return
	}
	ends := map[art.Colour][2]float64{}
	each(func(day int, colour art.Colour, mean float64) {
		x, y := area.X+area.W*float64(day)/float64(len(censuses)-1), area.Y+area.H*(1-(mean-least)/cmp.Or(most-least, 1))
		if from, begun := ends[colour]; begun {
			s.Tint(colour).Line(from[0], from[1], x, y, 1.8)
		}
		ends[colour] = [2]float64{x, y}
	})
}
