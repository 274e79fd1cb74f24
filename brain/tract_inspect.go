package brain

import "savannah/genome"

// Concept describes one cell of a tract as it stands.
type Concept struct {
	Cell   genome.Cell
	Thing  int           // the cell of the things' lobe that it is about; 0 is the self
	Cues   []genome.Cell // none, one or two
	Target genome.Cell
	Output uint8
	Weight float64 // the points that it would add to its target's total at an output of 256

	plan  *tractPlan
	wired concept
}

// HasTracts reports whether any tract has grown.
func (b *Brain) HasTracts() bool { return len(b.tracts) > 0 }

// Concepts lists every cell of the tracts that has migrated and has weight, unless its lobe is lesioned.
func (b *Brain) Concepts() (list []Concept) {
	along := func(first genome.Cell, cells int) genome.Cell {
		return genome.Cell{Lobe: first.Lobe, Index: first.Index + uint16(cells)}
	}
	for i := range b.tracts {
		t := &b.tracts[i]
		if b.lesioned>>t.gene.Lobe&1 != 0 {
			continue
		}
		for place, c := range t.concepts {
			if c.weight == 0 {
				continue
			}
			one := Concept{
				Cell: along(genome.Cell{Lobe: t.gene.Lobe}, t.first+place), Thing: int(c.thing),
				Target: along(t.gene.Targets, int(c.target)), Output: b.Lobe(int(t.gene.Lobe)).output()[t.first+place],
				Weight: float64(c.weight) / (1 << weightShift), plan: t.tractPlan, wired: c,
			}
			for _, cue := range c.cues {
				if cue != 0 {
					one.Cues = append(one.Cues, along(t.gene.Cues, int(cue)-1))
				}
			}
			list = append(list, one)
		}
	}
	return list
}

// Brings is the points that the concept would add to its target's total if its
// thing were attended to and its cues had these outputs.
func (c *Concept) Brings(output func(cue genome.Cell) uint8) float64 {
	var levels cueLevels
	for i, cue := range c.Cues {
		levels[c.wired.cues[i]] = output(cue) & levelMask
	}
	return float64(c.wired.brings(c.plan.firing(c.wired, &levels))) / (1 << genome.WeightShift)
}
