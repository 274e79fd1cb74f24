package creature

import (
	"slices"

	"savannah/brain"
	"savannah/genome"
)

// subject is all the concepts that join one thing to one target.
type subject struct {
	effect
	thing Noun
	terms []term
}

// term is a concept's cues, and what it brings while they hold.
type term struct {
	cues   []*cue
	brings float64
}

func (w *wiring) termsOf(concepts []brain.Concept) []term {
	terms := make([]term, len(concepts))
	for i := range concepts {
		terms[i].brings = concepts[i].Brings(func(cell genome.Cell) uint8 { return w.cueAt(cell).level })
		for _, cell := range concepts[i].Cues {
			terms[i].cues = append(terms[i].cues, w.cueAt(cell))
		}
	}
	return terms
}

// lean is the mean effect while some cues hold, and the rest come and go as they may.
func (s subject) lean(given ...*cue) float64 {
	total := 0.0
	for _, t := range s.terms {
		for _, c := range t.cues {
			if slices.ContainsFunc(given, c.excludes) {
				t.brings = 0
			} else if !slices.Contains(given, c) {
				t.brings *= c.chance()
			}
		}
		total += t.brings
	}
	return s.points(total)
}

// conditions lists the cues, and the pairs of cues, that the concepts join.
func (s subject) conditions() (singles []*cue, pairs [][2]*cue) {
	for _, t := range s.terms {
		for _, c := range t.cues {
			if !slices.Contains(singles, c) {
				singles = append(singles, c)
			}
		}
		if len(t.cues) == 2 && !t.cues[0].excludes(t.cues[1]) && !slices.Contains(pairs, [2]*cue(t.cues)) {
			pairs = append(pairs, [2]*cue(t.cues))
		}
	}
	return singles, pairs
}
