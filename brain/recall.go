package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// recall fires the concepts that fit the present situation, and totals what they bring each target.
func (t *tract) recall(b *Brain) {
	if len(t.concepts) == 0 {
		return
	}
	l, end := b.Lobe(int(t.gene.Lobe)), t.first+len(t.concepts)
	state, output, active := l.state()[t.first:end], l.output()[t.first:end], l.active()
	clear(state)
	clear(output)
	active.RemoveRun(t.first, end)
	t.totals, t.felt = [genome.MaxTargets]int32{}, false
	if b.lesioned>>t.gene.Lobe&1 != 0 {
		return
	}
	levels := t.present.levelsByCue()
	var fitting [256]uint8
	for first := 0; first < len(t.concepts); first += len(fitting) - 1 {
		batch := t.concepts[first:min(first+len(fitting)-1, len(t.concepts))]
		for _, i := range fitting[:t.present.fitting(&fitting, batch)] {
			c, cell := batch[i], first+int(i)
			if level := t.firing(c, &levels); level != 0 {
				state[cell], output[cell] = level, level
				active.Add(t.first + cell)
				t.totals[c.target] += c.brings(level)
				t.felt = true
			}
		}
	}
}

// fitting lists the concepts, of at most 255, whose thing and cues are all in a situation.
// Few are, and no processor can guess which, so it has no branch.
func (s *Situation) fitting(list *[256]uint8, concepts []concept) (count uint8) {
	cues := uint64(1)
	for _, cue := range s.Cues {
		cues |= 1 << (cue & 63)
	}
	var about [256]uint8
	about[self], about[s.Thing] = 1, 1
	for i := range concepts {
		c := &concepts[i]
		list[count] = uint8(i)
		count += about[c.thing] & uint8(cues>>(c.cues[0]&63)) & uint8(cues>>(c.cues[1]&63))
	}
	return count
}

// addTotals adds what the tract brings a lobe to the totals of that lobe's links.
func (t *tract) addTotals(lobe uint8, totals *column.Totals) {
	if t.felt && t.gene.Targets.Lobe == lobe {
		from := t.totals[:t.gene.TargetCount]
		to := totals[t.gene.Targets.Index:][:len(from)]
		for i, total := range from {
			to[i] += total
		}
	}
}
