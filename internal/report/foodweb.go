package report

import (
	"fmt"
	"slices"

	"savannah/population"
	"savannah/world"
)

const mostInWeb = 6

// foodWeb has three columns: foods, the living species, and what kills those.
type foodWeb struct {
	Columns [3][]node
	Strands []strand
	Rows    int
}

type node struct{ Name, Colour string }

// strand joins a node to one in the next column. Its width is in pixels.
type strand struct {
	branch
	Width float64

	column, from, to int
}

var predators = map[string]node{
	world.ByGroundPredator.String(): {"ground predators", "#55693a"},
	world.ByAirPredator.String():    {"birds of prey", "#4c7fb8"},
}

// newFoodWeb is nil if nobody living has eaten.
func newFoodWeb(p *past) *foodWeb {
	web := &foodWeb{}
	species := slices.DeleteFunc(slices.Clone(p.species[:min(len(p.species), mostInWeb)]), func(r speciesRow) bool { return r.Now == 0 })
	for _, s := range species {
		eater := node{s.Name, s.Colour}
		for _, h := range p.diet(s.ID) {
			if h.source == world.FromKills {
				h.Name = "their own kills"
			}
			web.join(0, node{h.Name, h.Colour}, eater, h.Colour, h.Share, fmt.Sprintf("%s: %s of the %s's food", h.Name, wholePercent(h.Share), s.Name))
		}
		deaths := p.recentDeaths[s.ID]
		killedBy := func(killer node, count int64) {
			if share := float64(count) / float64(deaths.Total()); share >= 0.01 {
				web.join(1, eater, killer, killer.Colour, share, fmt.Sprintf("%s: %s of the %s's deaths", killer.Name, wholePercent(share), s.Name))
			}
		}
		for _, killer := range species {
			killedBy(node{killer.Name, killer.Colour}, p.recentKills[[...]population.SpeciesID{killer.ID, s.ID}])
		}
		for _, d := range deaths {
			if killer, hunts := predators[d.Cause]; hunts {
				killedBy(killer, d.Deaths)
			}
		}
	}
	if len(web.Columns[0]) == 0 {
		return nil
	}
	web.layOut()
	return web
}

func (w *foodWeb) join(column int, from, to node, colour string, share float64, text string) {
	w.Strands = append(w.Strands, strand{branch{Colour: colour, Text: text}, 1 + 22*share, column, w.place(column, from), w.place(column+1, to)})
}

func (w *foodWeb) place(column int, n node) int {
	if !slices.Contains(w.Columns[column], n) {
		w.Columns[column] = append(w.Columns[column], n)
	}
	w.Rows = max(w.Rows, len(w.Columns[column]))
	return slices.Index(w.Columns[column], n)
}

// layOut draws each strand between the middles of two nodes, which the page spreads evenly.
func (w *foodWeb) layOut() {
	middles := [...]float64{0.11 * side, 0.5 * side, 0.89 * side}
	y := func(column, row int) float64 { return side * (float64(row) + 0.5) / float64(len(w.Columns[column])) }
	for i, s := range w.Strands {
		left, right, from, to := middles[s.column], middles[s.column+1], y(s.column, s.from), y(s.column+1, s.to)
		w.Strands[i].Path = fmt.Sprintf("M%.0f,%.0fC%.0[3]f,%.0[2]f %.0[3]f,%.0[5]f %.0[4]f,%.0[5]f", left, from, (left+right)/2, right, to)
	}
}
