package brain

import (
	"fmt"
	"slices"

	"savannah/genome"
)

// TractState is a tract's part of a State.
type TractState struct {
	// Wiring has four bytes for each cell that has migrated: its thing, its target and its two cues.
	Wiring   []uint8   `msgpack:"Wiring"`
	Weights  []int16   `msgpack:"Weights"`
	Present  Situation `msgpack:"Present"`
	Episodes []Episode `msgpack:"Episodes"`
}

const wiringBytes = 4

func (t *tract) save() TractState {
	s := TractState{
		Wiring: make([]uint8, 0, wiringBytes*len(t.concepts)), Weights: make([]int16, len(t.concepts)),
		Present: t.present, Episodes: append([]Episode{}, t.episodes[:t.open]...),
	}
	for i, c := range t.concepts {
		s.Wiring, s.Weights[i] = append(s.Wiring, c.thing, c.target, c.cues[0], c.cues[1]), c.weight
	}
	return s
}

func (s *TractState) concept(i int) concept {
	wiring := s.Wiring[wiringBytes*i:]
	return concept{wiring[0], wiring[1], [2]uint8(wiring[2:]), s.Weights[i]}
}

// restore comes before the lobes', which put back any output that chemistry has since cleared.
func (t *tract) restore(b *Brain, s *TractState) {
	t.concepts, t.felt = t.concepts[:len(s.Weights)], false
	for i := range t.concepts {
		t.concepts[i] = s.concept(i)
	}
	t.present, t.current, t.open = s.Present, false, uint8(copy(t.episodes[:], s.Episodes))
	t.recall(b)
}

func (b *Brain) checkTracts(states []TractState) error {
	if len(states) != len(b.tracts) {
		return fmt.Errorf("it has %d tracts, not %d", len(states), len(b.tracts))
	}
	for i := range states {
		if !states[i].fits(&b.tracts[i].gene, b.tracts[i].cells) {
			return fmt.Errorf("tract %d holds a value out of range", i+1)
		}
	}
	return nil
}

func (s *TractState) fits(gene *genome.Tract, cells int) bool {
	if len(s.Weights) > cells || len(s.Wiring) != wiringBytes*len(s.Weights) || len(s.Episodes) > maxEpisodes {
		return false
	}
	wired := func(target uint8, cues []uint8) bool {
		return target < gene.TargetCount && slices.Max(cues) <= gene.CueCount
	}
	for i := range s.Weights {
		if c := s.concept(i); !wired(c.target, c.cues[:]) {
			return false
		}
	}
	return wired(0, s.Present.Cues[:]) && !slices.ContainsFunc(s.Episodes, func(e Episode) bool { return !wired(e.Target, e.Situation.Cues[:]) })
}
