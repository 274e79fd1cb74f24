package inspector

import (
	"fmt"
	"math"
	"slices"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// brainLayout is where each lobe lies on the page.
type brainLayout struct {
	lobes  []view.Lobe
	frames []art.Rect
	cell   float64 // the side of one
}

// layOutBrain sets the lobes on shelves, with the largest cells that fit.
func layOutBrain(lobes []view.Lobe, room art.Rect) brainLayout {
	const label, gap = 20, 10
	plan := brainLayout{lobes: lobes, frames: make([]art.Rect, len(lobes))}
	for plan.cell = 14; ; plan.cell *= .93 {
		x, y, shelf, fits := 0.0, 0.0, 0.0, true
		for i, lobe := range lobes {
			width, height := plan.cell*float64(lobe.Width), plan.cell*math.Ceil(float64(len(lobe.Outputs))/float64(lobe.Width))
			span := max(width, art.Small.Width(lobe.Name))
			if x > 0 && x+span > room.W {
				x, y, shelf = 0, y+shelf, 0
			}
			plan.frames[i] = art.Rect{X: room.X + x, Y: room.Y + y + label, W: width, H: height}
			x, shelf, fits = x+span+gap, max(shelf, label+height+4), fits && width <= room.W
		}
		if fits && y+shelf <= room.H || plan.cell < .5 {
			return plan
		}
	}
}

func (p brainLayout) box(c genome.Cell) art.Rect {
	width, frame := p.lobes[c.Lobe].Width, p.frames[c.Lobe]
	return art.Rect{X: frame.X + p.cell*float64(int(c.Index)%width), Y: frame.Y + p.cell*float64(int(c.Index)/width), W: p.cell, H: p.cell}
}

func (p brainLayout) cellAt(x, y float64) (genome.Cell, bool) {
	for i, frame := range p.frames {
		if frame.Contains(x, y) {
			index := int((y-frame.Y)/p.cell)*p.lobes[i].Width + int((x-frame.X)/p.cell)
			return genome.Cell{Lobe: uint8(i), Index: uint16(index)}, index < len(p.lobes[i].Outputs)
		}
	}
	return genome.Cell{}, false
}

func (s *tabPage) brain() {
	brain := s.details.Brain
	if len(brain.Lobes) == 0 {
		s.take(8)
		s.paragraph("A hand-built mind has no neurons. These are the activations of its systems.")
		s.traceMeters("Systems", s.details.Systems)
		return
	}
	room, _ := s.take(s.space.H - 42)
	plan, cells := layOutBrain(brain.Lobes, room), 0
	for i, lobe := range brain.Lobes {
		cells += len(lobe.Outputs)
		s.Tint(ui.Muted).Text(art.Small, plan.frames[i].X, plan.frames[i].Y-11, lobe.Name)
		s.Tint(ui.Sunken).RoundBox(plan.frames[i].Inset(-2), 4)
		for index, output := range lobe.Outputs {
			x, y := plan.box(genome.Cell{Lobe: uint8(i), Index: uint16(index)}).Centre()
			if level := math.Sqrt(float64(output) / 255); output > 0 {
				s.Tint(art.Ember.Mix(art.Gold, level)).Dot(x, y, plan.cell*(.24+.24*level))
			} else if plan.cell > 4 {
				s.Tint(ui.Raised).Dot(x, y, plan.cell*.2)
			}
		}
	}
	if cell, pointed := plan.cellAt(s.PointerX, s.PointerY); pointed {
		s.pointedCell(plan, cell)
	} else {
		s.dendrites(plan, 7, func(d view.Dendrite) int {
			return int(brain.Lobes[d.From.Lobe].Outputs[d.From.Index]) * int(d.Weight) * min(int(brain.Lobes[d.To.Lobe].Outputs[d.To.Index]), 1)
		})
	}
	s.paragraph(fmt.Sprintf("%d cells and %d dendrites. Lines are the dendrites that carry most; point at a cell to see its own.", cells, len(brain.Dendrites)))
}

func (s *tabPage) pointedCell(plan brainLayout, cell genome.Cell) {
	s.dendrites(plan, 64, func(d view.Dendrite) int {
		if d.From == cell || d.To == cell {
			return 1 + int(d.Weight)
		}
		return 0
	})
	lobe, box := plan.lobes[cell.Lobe], plan.box(cell)
	s.Ring(box.X+box.W/2, box.Y+box.H/2, box.W)
	s.AddRegion(ui.Region{Rect: box, Hint: fmt.Sprintf("%s: %d", lobe.Names[cell.Index], lobe.Outputs[cell.Index])})
}

// dendrites draws those that rank highest between each two lobes, of those that rank at all.
func (s *tabPage) dendrites(plan brainLayout, most int, rank func(view.Dendrite) int) {
	var ranked []view.Dendrite
	for _, d := range s.details.Brain.Dendrites {
		if rank(d) > 0 {
			ranked = append(ranked, d)
		}
	}
	slices.SortStableFunc(ranked, func(a, b view.Dendrite) int { return rank(b) - rank(a) })
	drawn := map[[2]uint8]int{}
	for _, d := range ranked {
		tract := [2]uint8{d.From.Lobe, d.To.Lobe}
		if drawn[tract]++; drawn[tract] > most {
			continue
		}
		x0, y0 := plan.box(d.From).Centre()
		x1, y1 := plan.box(d.To).Centre()
		s.Tint(art.Sky.Fade(.2+.4*float64(rank(d))/float64(rank(ranked[0])))).Line(x0, y0, x1, y1, 1.2)
	}
}
