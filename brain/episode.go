package brain

import (
	"math/bits"

	"savannah/brain/internal/column"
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

// learn lets a tract's episodes fade, open and teach, and reports whether a weight changed.
func (t *tract) learn(b *Brain, w *workspace) (changed bool) {
	teacher := b.outputsFrom(t.gene.Teacher)[:column.Width]
	if firing := column.AboveZero(teacher, int(t.gene.TargetCount)); firing != 0 || t.open > 0 {
		turn := w.tractTurn(b, t)
		turn.fadeEpisodes()
		if firing != 0 {
			turn.openEpisodes(teacher, firing)
		}
		turn.teachEpisodes()
		changed = turn.taught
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
	tr := t.tract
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
	tr := t.tract
	if e := &tr.episodes[i]; !e.Taught {
		t.lanes = lanes{episode: e}
		if lapse := t.first(&tr.lapse); lapse != 0 {
			a := tr.assemble(e)
			t.shareLesson(&a, -lapse*int(e.Peak)*int(tr.gene.LapseRate))
		}
	}
	copy(tr.episodes[i:], tr.episodes[i+1:tr.open])
	tr.open--
}

// openEpisodes makes the situation just past susceptible for each teacher cell that fires.
func (t *lobeTurn) openEpisodes(teacher []uint8, firing uint32) {
	tr := t.tract
	t.lanes = lanes{teacher: teacher}
	levels := t.run(&tr.susceptibility)
	if levels == nil {
		return
	}
	past, copied := tr.present, [column.Width]uint8(levels)
	past.Thing = tr.doneTo
	for ; firing != 0; firing &= firing - 1 {
		target := bits.TrailingZeros32(firing)
		if level := copied[target]; level != 0 {
			e := t.episodeFor(&past, uint8(target))
			e.Situation, e.Susceptibility, e.Peak = past, max(e.Susceptibility, level), max(e.Peak, level)
		}
	}
}

// episodeFor finds the open episode with these cues, at any levels, or opens one
// in place of the first of the least susceptible.
func (t *lobeTurn) episodeFor(s *Situation, target uint8) *Episode {
	tr, faintest := t.tract, 0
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
	tr := t.tract
	if tr.reinforcement.idle&tr.weakening.idle&t.lobe.chemicalsPresent() != 0 {
		return
	}
	// Something has come of the episodes only if it would be a lesson to one that expected nothing.
	t.lanes = lanes{}
	if t.first(&tr.reinforcement) == 0 && t.first(&tr.weakening) == 0 {
		return
	}
	highest := 0
	for _, e := range tr.episodes[:tr.open] {
		highest = max(highest, int(e.Susceptibility))
	}
	for i := int(tr.open) - 1; i >= 0; i-- {
		e := &tr.episodes[i]
		credit := int(e.Susceptibility) - (highest-int(e.Susceptibility))*int(tr.gene.Overshadowing)/64
		if credit <= 0 {
			continue
		}
		t.lanes = lanes{episode: e}
		t.used, e.Taught = 0, true
		if lesson := t.first(&tr.reinforcement) - t.first(&tr.weakening); lesson != 0 {
			a := tr.assemble(e)
			tr.recruit(e, &a)
			t.shareLesson(&a, lesson*credit*int(tr.gene.LearningRate))
		}
	}
}
