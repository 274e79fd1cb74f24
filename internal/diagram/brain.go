package diagram

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"savannah/genome"
	"savannah/genome/names"
)

// Brain draws each lobe as its sheet of cells, with arrows from its sources.
func Brain(e *genome.Expression, brain *names.Brain) image.Image {
	s := newSheet("Brain", "Blue: learning dendrites.   Green: innate links, by gene, that excite.   Orange: those that inhibit.   "+
		"Grey: links that it gates.   Black: things, cues and teachers, by tract.   Dashed: copied to perception.")
	g := &graph{gap: gg.Point{X: 110, Y: 22}}
	bundles := countLinks(e)
	for i, lobe := range e.Lobes {
		g.nodes = append(g.nodes, lobeNode(s, brain.Lobe(uint8(i)), lobe, lobeNotes(e, i, bundles.within(i))))
	}
	for from := range e.Lobes {
		for to := range e.Lobes {
			for sort, n := range bundles[from][to] {
				if n > 0 && from != to {
					g.edges = append(g.edges, &edge{from: g.nodes[from], to: g.nodes[to], colour: linkColours[sort],
						weight: 1 + math.Log10(float64(n)), label: strconv.Itoa(n)})
				}
			}
		}
		if e.Lobes[from].PerceptionLink != 0 && from != genome.PerceptionLobe {
			g.edges = append(g.edges, &edge{from: g.nodes[from], to: g.nodes[genome.PerceptionLobe], colour: grey, weight: 1.5, dashed: true})
		}
	}
	s.graphs = g.components()
	return s.render()
}

// The sorts of connection between two lobes.
const (
	learning = iota
	exciting
	inhibiting
	gating
	recruiting
)

var linkColours = [...]color.Color{learning: blue, exciting: green, inhibiting: orange, gating: grey, recruiting: ink}

// linkCounts counts the connections of each sort from each lobe to each.
type linkCounts [genome.MaxLobes][genome.MaxLobes][len(linkColours)]int

func countLinks(e *genome.Expression) *linkCounts {
	var b linkCounts
	for to, lobe := range e.Lobes {
		for _, class := range lobe.Classes {
			if genome.RunsRules(to) {
				b[class.SourceLobe][to][learning] += lobe.Cells() * (int(class.MinCount) + int(class.MaxCount)) / 2
			}
		}
	}
	for _, tract := range e.Tracts {
		if !genome.RunsRules(int(tract.Lobe)) {
			continue
		}
		b[tract.Lobe][tract.Targets.Lobe][learning] += min(int(tract.Cells), e.Lobes[tract.Lobe].Cells())
		b[tract.Teacher.Lobe][tract.Lobe][recruiting]++
		if tract.CueCount > 0 {
			b[tract.Cues.Lobe][tract.Lobe][recruiting]++
		}
		if tract.AboutThings {
			b[tract.Things][tract.Lobe][recruiting]++
		}
	}
	for _, link := range e.Links {
		if !genome.RunsRules(int(link.To.Lobe)) {
			continue
		}
		if link.Weight < 0 {
			b[link.From.Lobe][link.To.Lobe][inhibiting]++
		} else {
			b[link.From.Lobe][link.To.Lobe][exciting]++
		}
		if link.Gating != genome.Ungated {
			b[link.Gate.Lobe][link.To.Lobe][gating]++
		}
	}
	return &b
}

func (b *linkCounts) within(lobe int) int {
	own := b[lobe][lobe]
	return own[learning] + own[exciting] + own[inhibiting]
}

// lobeNotes are the lines under a lobe's cells.
func lobeNotes(e *genome.Expression, place, within int) []string {
	lobe, tracts, wills := e.Lobes[place], 0, 0
	for _, tract := range e.Tracts {
		if int(tract.Lobe) == place && genome.RunsRules(place) {
			tracts++
		}
	}
	for _, binding := range e.Bindings {
		if int(binding.First.Lobe) == place && binding.Role == genome.RoleVerb {
			wills += int(binding.Count)
		}
	}
	notes := []string{fmt.Sprintf("%d×%d cells", lobe.Width, lobe.Height)}
	if lobe.WinnerTakesAll {
		notes = append(notes, "winner takes all")
	}
	if within > 0 {
		notes = append(notes, fmt.Sprintf("%d from itself", within))
	}
	if tracts > 0 {
		notes = append(notes, fmt.Sprintf("tracts: %d", tracts))
	}
	if wills > 0 {
		notes = append(notes, fmt.Sprintf("verbs willed: %d", wills))
	}
	return notes
}

func lobeNode(s *sheet, name string, lobe genome.Lobe, notes []string) *node {
	const pad, line = 10, 17
	pitch := min(8, 160/float64(max(lobe.Width, lobe.Height)))
	gridWidth, gridHeight := pitch*float64(lobe.Width), pitch*float64(lobe.Height)
	n := &node{width: max(gridWidth, s.measure(name)), height: gridHeight + float64(len(notes)+1)*line + 2*pad + 4}
	for _, note := range notes {
		n.width = max(n.width, s.measure(note))
	}
	n.width += 2 * pad
	n.draw = func(dc *gg.Context, at gg.Point) {
		top := at.Y - n.height/2
		dc.SetColor(sand)
		dc.DrawRoundedRectangle(at.X-n.width/2, top, n.width, n.height, 8)
		dc.Fill()
		dc.SetColor(ink)
		dc.DrawStringAnchored(name, at.X, top+pad+line/2+.2*textSize, .5, 0)
		for cell := range lobe.Cells() {
			x, y := float64(cell%int(lobe.Width)), float64(cell/int(lobe.Width))
			dc.DrawRectangle(at.X-gridWidth/2+x*pitch, top+pad+line+y*pitch, pitch-1, pitch-1)
		}
		dc.SetColor(grey)
		dc.Fill()
		dc.SetColor(ink)
		for i, note := range notes {
			dc.DrawStringAnchored(note, at.X, top+pad+gridHeight+float64(i+2)*line, .5, 0)
		}
	}
	return n
}
