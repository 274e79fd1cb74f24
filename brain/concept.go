package brain

import (
	"math"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// concept is a cell that has migrated: to a thing with no cue, one or two, and to a target.
type concept struct {
	thing, target uint8
	cues          [2]uint8 // counted from 1, the higher first; 0 for none
	weight        int16    // in 64ths of the points that it brings at full output
}

const weightShift = 6

// brings is what the cell adds to its target's total at a level of output.
func (c concept) brings(level uint8) int32 {
	return int32(c.weight) * int32(level) >> (weightShift + 8 - genome.WeightShift)
}

func (c concept) size() int { return max(int(c.weight), -int(c.weight)) }

// firing is a concept's output when its thing is present.
func (p *tractPlan) firing(c concept, levels *cueLevels) uint8 {
	a, b := levels[c.cues[0]], levels[c.cues[1]]
	switch {
	case c.cues[0] == 0:
		return p.gene.Bare
	case c.cues[1] == 0:
		return a
	case a == 0 || b == 0:
		return 0
	}
	return uint8((int(a) + int(b)) * int(p.gene.Pairing) >> 9)
}

// assembly is the concepts that an episode fires, and their outputs.
type assembly struct {
	count  int
	cells  [column.Width]uint16
	levels [column.Width]uint8
}

func (a *assembly) add(cell int, level uint8) {
	a.cells[a.count], a.levels[a.count] = uint16(cell), level
	a.count++
}

// assemble finds the concepts of an episode's situation that lead to its target.
func (t *tract) assemble(e *Episode) (a assembly) {
	levels := e.Situation.levelsByCue()
	for i, c := range t.concepts {
		if c.thing == e.Situation.Thing && c.target == e.Target && a.count < len(a.cells) {
			if level := t.firing(c, &levels); level != 0 {
				a.add(i, level)
			}
		}
	}
	return a
}

// expects is the points that an assembly brings its target.
func (t *tract) expects(a *assembly) int {
	var total int32
	for i, cell := range a.cells[:a.count] {
		total += t.concepts[cell].brings(a.levels[i])
	}
	return int(total >> genome.WeightShift)
}

// recruit completes an episode's assembly. Cells migrate to the thing alone, to it with
// each cue, and to it with each pair of cues, wherever no cell is there yet.
func (t *tract) recruit(e *Episode, a *assembly) {
	levels, cues := e.Situation.levelsByCue(), e.Situation.Cues[:]
	want := func(first, second uint8) {
		c := concept{thing: e.Situation.Thing, target: e.Target, cues: [2]uint8{first, second}}
		level := t.firing(c, &levels)
		if level == 0 || a.count == len(a.cells) {
			return
		}
		for _, cell := range a.cells[:a.count] {
			if t.concepts[cell].cues == c.cues {
				return
			}
		}
		if cell := t.freeCell(a); cell >= 0 {
			t.concepts[cell] = c
			a.add(cell, level)
		}
	}
	want(0, 0)
	for i := 0; i < len(cues) && cues[i] != 0; i++ {
		want(cues[i], 0)
	}
	for i := 0; i < len(cues) && cues[i] != 0; i++ {
		for _, earlier := range cues[:i] {
			want(cues[i], earlier)
		}
	}
}

// freeCell is the next cell that has never migrated, or else the first of those
// outside the assembly that have the least weight. It is -1 if there is none.
func (t *tract) freeCell(a *assembly) int {
	if n := len(t.concepts); n < cap(t.concepts) {
		t.concepts = t.concepts[:n+1]
		return n
	}
	free, least := -1, math.MaxInt
	for i, c := range t.concepts {
		if c.size() < least && !a.holds(i) {
			free, least = i, c.size()
		}
	}
	return free
}

func (a *assembly) holds(cell int) bool {
	for _, held := range a.cells[:a.count] {
		if int(held) == cell {
			return true
		}
	}
	return false
}
