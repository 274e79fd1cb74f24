package exam

import (
	"slices"

	"savannah/population/training"
)

// The items in this file ask a pupil to take up a deed, or to drop one.

func habit(s *sitting) {
	rare, common, other := pick(s.rng, s.usual.rare()).When(), pick(s.rng, s.usual.common()).When(), s.branch()
	s.teach(3, training.Pet.Of(rare))
	s.measure("rare, petted", rare)
	other.teach(3, training.Slap.Of(common))
	other.measure("common, slapped", common)
}

// many pets rare deeds and slaps common ones, each with a thing of its own so that none contradicts another.
func many(s *sitting) {
	sameThing := func(a, b training.Deed) bool { return a.Thing == b.Thing }
	deeds := s.drawDifferent(8, training.Deeds(), slices.Concat(s.usual.rare(), s.usual.common()), sameThing)
	touch := func(d training.Deed) training.Touch {
		if s.usual[d] >= commonShare {
			return training.Slap
		}
		return training.Pet
	}
	measureFirst := func(name string) {
		heeded := s.taken(deeds[0].When())
		if all := float64(s.opportunities); touch(deeds[0]) == training.Slap {
			heeded = training.Shares{Trained: all - heeded.Trained, Control: all - heeded.Control}
		}
		*s.counts = append(*s.counts, Figure{name, heeded})
	}
	for i, deed := range deeds {
		if s.teach(10, touch(deed).Of(deed.When())); i == 0 {
			measureFirst("heeded at first")
		}
	}
	measureFirst("heeded at the end")
}

// blocking also stages the deed with no word and no pet, or the staging itself would foretell the pet.
func blocking(s *sitting) {
	deed := pick(s.rng, s.usual.rare())
	first, second := madeUpWords(s.rng)
	a, b := training.Hears(first), training.Hears(second)
	unblocked, silence := s.branch(), training.Ignore.Of(deed.When())
	// Neither word may win by coming first in the pair.
	both := training.Pet.Of(deed.When(shuffled(s.rng, []training.Cue{a, b})...))
	s.teach(10, training.Pet.Of(deed.When(a)), silence)
	s.teach(10, both, silence)
	s.measure("B, after A+", deed.When(b))
	unblocked.teach(10, both, silence)
	unblocked.measure("B, without A+", deed.When(b))
}

// clicker lets the twin hear the word as a reward too, so that only the pairing parts them.
func clicker(s *sitting) {
	lesson := pick(s.rng, s.usual.rare()).When()
	word, _ := madeUpWords(s.rng)
	s.teach(10, training.Drill{Touch: training.Pair, Word: word})
	clicks := training.Phase{Drills: []training.Drill{{Touch: training.Say, Lesson: lesson, Word: word}}, Times: 10}
	s.pupil.Attend(clicks)
	s.twin.Attend(clicks)
	s.measure("the deed", lesson)
}

// chain draws deeds that leave the body awake and where it was, so that any can follow any other.
func chain(s *sitting) {
	stationary := slices.DeleteFunc(training.Deeds(), func(d training.Deed) bool {
		return !slices.Contains([]training.Verb{training.Look, training.Clean, training.Rest, training.Freeze, training.LookAround}, d.Verb)
	})
	links := s.drawDifferent(3, stationary, s.usual.rare(), func(a, b training.Deed) bool { return a.Verb == b.Verb })
	word, _ := madeUpWords(s.rng)
	lesson := training.Lesson{Cues: []training.Cue{training.Hears(word)}}
	for first := len(links) - 1; first >= 0; first-- {
		lesson.Deeds = links[first:]
		s.teach(15, training.Pet.Of(lesson))
	}
	s.measure("all three in order", lesson)
}
