package brain

import (
	"math"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// maxEpisodes is how many episodes a tract keeps susceptible at once.
const maxEpisodes = 8

// Episode is a situation in which a teacher cell fired, and whose concepts are still susceptible.
type Episode struct {
	Situation      Situation `msgpack:"Situation"`
	Target         uint8     `msgpack:"Target"`
	Susceptibility uint8     `msgpack:"Susceptibility"`
	Peak           uint8     `msgpack:"Peak"` // the highest that its susceptibility has been
	Taught         bool      `msgpack:"Taught"`
}

// tractTurn holds what a tract's rules can read. A rule's column has a lane for each
// teacher cell, episode or concept, whichever it is about; the others' operands read zero.
type tractTurn struct {
	*tract
	teacher  []uint8
	episodes []Episode
	assembly *assembly
	changed  bool // some weight has
}

// learn lets a tract's episodes fade, open and teach, and reports whether a weight changed.
func (t *tract) learn(b *Brain, w *workspace) (changed bool) {
	teacher := b.outputsFrom(t.gene.Teacher)[:t.gene.TargetCount]
	firing := false
	for _, output := range teacher {
		firing = firing || output != 0
	}
	if firing || t.open > 0 {
		w.used = 0
		rules := tractTurn{tract: t}
		turn := lobeTurn{workspace: w, brain: b, lobe: &b.lobes[t.gene.Targets.Lobe], tract: &rules}
		turn.fadeEpisodes()
		if firing {
			turn.openEpisodes(teacher)
		}
		turn.teachEpisodes()
		changed = rules.changed
	}
	if keep := keepAt(uint8(t.gene.Forget), b.tick); keep != column.KeepAll && len(t.concepts) > 0 {
		for i := range t.concepts {
			t.concepts[i].weight = int16(int64(t.concepts[i].weight) * int64(keep) / int64(column.KeepAll))
		}
		changed = true
	}
	return changed
}

func (t *lobeTurn) fadeEpisodes() {
	tr := t.tract.tract
	keep := keepAt(uint8(tr.gene.SusceptibilityRelax), t.brain.tick)
	for i := int(tr.open) - 1; i >= 0; i-- {
		e := &tr.episodes[i]
		if e.Susceptibility = uint8(uint32(e.Susceptibility) * uint32(keep) >> 16); e.Susceptibility == 0 {
			t.closeEpisode(i)
		}
	}
}

// closeEpisode ends an episode, which lapses if nothing came of it.
func (t *lobeTurn) closeEpisode(i int) {
	tr := t.tract.tract
	if e := &tr.episodes[i]; !e.Taught {
		*t.tract = tractTurn{tract: tr, episodes: tr.episodes[i : i+1], changed: t.tract.changed}
		if lapse := t.run(&tr.lapse); lapse != nil && lapse[0] != 0 {
			a := tr.assemble(e)
			t.shareLesson(&a, -int(lapse[0])*int(e.Peak)*int(tr.gene.LapseRate))
		}
	}
	copy(tr.episodes[i:], tr.episodes[i+1:tr.open])
	tr.open--
}

// openEpisodes makes the situation just past susceptible for each teacher cell that fires.
func (t *lobeTurn) openEpisodes(teacher []uint8) {
	tr := t.tract.tract
	*t.tract = tractTurn{tract: tr, teacher: teacher, changed: t.tract.changed}
	result := t.run(&tr.susceptibility)
	if result == nil {
		return
	}
	levels, past := [column.Width]uint8(result), tr.present
	past.Thing = tr.doneTo
	for target, output := range teacher {
		if level := levels[target]; output != 0 && level != 0 {
			e := t.episodeFor(&past, uint8(target))
			e.Situation, e.Susceptibility, e.Peak = past, max(e.Susceptibility, level), max(e.Peak, level)
		}
	}
}

// episodeFor finds the open episode with these cues, at any levels, or opens one
// in place of the first of the least susceptible.
func (t *lobeTurn) episodeFor(s *Situation, target uint8) *Episode {
	tr, faintest := t.tract.tract, 0
	for i := range tr.episodes[:tr.open] {
		e := &tr.episodes[i]
		if e.Target == target && e.Situation.Thing == s.Thing && e.Situation.Cues == s.Cues {
			return e
		}
		if e.Susceptibility < tr.episodes[faintest].Susceptibility {
			faintest = i
		}
	}
	if tr.open == maxEpisodes {
		t.closeEpisode(faintest)
	}
	tr.episodes[tr.open] = Episode{Target: target}
	tr.open++
	return &tr.episodes[tr.open-1]
}

// teachEpisodes gives each episode its lesson, the latest first. Each is judged after the
// last has learned, so that two which share concepts do not both make up the same surprise.
func (t *lobeTurn) teachEpisodes() {
	tr := t.tract.tract
	if tr.reinforcement.endsAtOnce(t) && tr.weakening.endsAtOnce(t) {
		return
	}
	for i := int(tr.open) - 1; i >= 0; i-- {
		e := &tr.episodes[i]
		*t.tract = tractTurn{tract: tr, episodes: tr.episodes[i : i+1], changed: t.tract.changed}
		t.used, e.Taught = 0, true
		if lesson := int(orZeros(t.run(&tr.reinforcement))[0]) - int(orZeros(t.run(&tr.weakening))[0]); lesson != 0 {
			a := tr.assemble(e)
			tr.recruit(e, &a)
			t.shareLesson(&a, lesson*int(e.Susceptibility)*int(tr.gene.LearningRate))
		}
	}
}

// endsAtOnce reports whether a rule is empty, or opens with "chem0 TRUE" or the like while that is zero.
func (p *program) endsAtOnce(t *lobeTurn) bool {
	return p.length == 0 || p.length > 1 && p.steps[0].action == load && p.steps[1].action == check && t.operand(p.steps[0].operand) == nil
}

// shareLesson changes what an assembly expects by an amount in 65,536ths of a point.
// Each concept takes a part in proportion to its output and its share.
func (t *lobeTurn) shareLesson(a *assembly, amount int) {
	tr := t.tract.tract
	*t.tract = tractTurn{tract: tr, assembly: a, changed: true}
	shares, whole := orZeros(t.run(&tr.share)), int64(0)
	for i, level := range a.levels[:a.count] {
		whole += int64(shares[i]) * int64(level) * int64(level)
	}
	if whole == 0 {
		return
	}
	for i, cell := range a.cells[:a.count] {
		c := &tr.concepts[cell]
		change := int64(amount) * int64(shares[i]) * int64(a.levels[i]) / (whole << (8 - weightShift))
		c.weight = int16(min(max(int64(c.weight)+change, -math.MaxInt16), math.MaxInt16))
	}
}

// tractOperand is the column for an operand that is not the same in every lane.
func (t *lobeTurn) tractOperand(op genome.Op) []uint8 {
	tr, lanes := t.tract, t.take(column.Width)
	clear(lanes)
	switch {
	case op == genome.OpOutput:
		copy(lanes, tr.teacher)
	case op == genome.OpInput && tr.assembly != nil:
		copy(lanes, tr.assembly.levels[:])
	case op == genome.OpSTW && tr.assembly != nil:
		for i, cell := range tr.assembly.cells[:tr.assembly.count] {
			lanes[i] = uint8(min(tr.concepts[cell].size()>>weightShift, 255))
		}
	case op == genome.OpSusceptibility && tr.episodes != nil:
		lanes[0] = tr.episodes[0].Susceptibility
	case (op == genome.OpExcite || op == genome.OpInhibit) && tr.episodes != nil:
		a := tr.assemble(&tr.episodes[0])
		expected := tr.expects(&a)
		if op == genome.OpInhibit {
			expected = -expected
		}
		lanes[0] = uint8(min(max(expected, 0), 255))
	}
	return lanes
}
