package exam

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/population/training"
)

const (
	// innateGap is the gap between two cases at which an untrained creature tells them apart already.
	innateGap = 0.3
	// screenings is the opportunities in each case that show whether one pupil does.
	screenings = 20
	// mostRedraws ends the search for a creature that tells everything apart.
	mostRedraws = 20
)

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func shuffled[T any](rng *rand.Rand, from []T) []T {
	from = slices.Clone(from)
	rng.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return from
}

// madeUpWords draws two different words that mean nothing.
func madeUpWords(rng *rand.Rand) (first, second string) {
	const consonants, vowels = "bdfgklmnptvz", "aeiou"
	word := func() string {
		return string([]byte{pick(rng, []byte(consonants)), pick(rng, []byte(vowels)), pick(rng, []byte(consonants)), pick(rng, []byte(vowels)), 'x'})
	}
	for first == second {
		first, second = word(), word()
	}
	return first, second
}

// drawCues draws two cues of one family or two made-up words, for each of some different families.
func drawCues(rng *rand.Rand, families int) (pairs [][]training.Cue) {
	all := training.Families()
	first, second := madeUpWords(rng)
	// The names are an item of their own.
	all[slices.IndexFunc(all, func(f []training.Cue) bool { return slices.Contains(f, training.HearsName) })] = []training.Cue{training.Hears(first), training.Hears(second)}
	for _, family := range shuffled(rng, all)[:families] {
		pairs = append(pairs, shuffled(rng, family)[:2])
	}
	return pairs
}

// drawCases draws any deed under every mixture of the cues of some families, until all can be staged.
func drawCases(rng *rand.Rand, families int) []training.Lesson {
	for {
		cases := []training.Lesson{pick(rng, training.Deeds()).When()}
		for _, pair := range drawCues(rng, families) {
			var mixed []training.Lesson
			for _, l := range cases {
				for _, cue := range pair {
					mixed = append(mixed, l.Deeds[0].When(append(slices.Clone(l.Cues), cue)...))
				}
			}
			cases = mixed
		}
		if !slices.ContainsFunc(cases, func(l training.Lesson) bool { return l.Check(false) != nil }) {
			return cases
		}
	}
}

// drawAlike draws cases that the twin does not yet tell apart.
func (s *sitting) drawAlike(families int) (cases []training.Lesson) {
	for range mostRedraws {
		cases = drawCases(s.rng, families)
		least, most, seed := math.MaxInt, 0, s.rng.Uint64()
		for _, l := range cases {
			taken := s.twin.Taken(l, screenings, seed)
			least, most = min(least, taken), max(most, taken)
		}
		if float64(most-least) < innateGap*screenings {
			break
		}
	}
	return cases
}

// drawFood draws the eating of fruit or cereal, with one colour and another.
func (s *sitting) drawFood() (eat training.Deed, colour, other training.Cue) {
	colours := shuffled(s.rng, training.Colours())
	return training.Deed{Verb: training.Eat, Thing: pick(s.rng, []creature.Noun{creature.Fruit, creature.Cereal})}, colours[0], colours[1]
}

// drawDifferent draws deeds of which no two clash, preferring those of a list.
func (s *sitting) drawDifferent(count int, from, preferred []training.Deed, clash func(a, b training.Deed) bool) (drawn []training.Deed) {
	rank := func(d training.Deed) int { return -min(0, slices.Index(preferred, d)) }
	from = shuffled(s.rng, from)
	slices.SortStableFunc(from, func(a, b training.Deed) int { return cmp.Compare(rank(a), rank(b)) })
	for _, deed := range from {
		if !slices.ContainsFunc(drawn, func(d training.Deed) bool { return clash(d, deed) }) {
			drawn = append(drawn, deed)
		}
	}
	return shuffled(s.rng, drawn[:count])
}
