package creature

import (
	"cmp"
	"math"
	"slices"

	"savannah/brain"
	"savannah/genome"
)

// Habit is one thing that a creature has learned, in words.
type Habit struct {
	Text   string // such as "eats fruit, unless it is red"
	Points int    // what it adds to a deed's score; below zero if it holds one back
}

// faintestHabit is the least lean that is told. Less seldom outweighs a creature's whims.
const faintestHabit = 32

// Habits says what the concepts of the creature's tracts have learned, the strongest
// first. A brain without tracts has none. It is too slow to call at every step.
func (c *Creature) Habits() (habits []Habit) {
	w, effects := newWiring(c), map[genome.Cell]effect{}
	slices.SortStableFunc(w.concepts, compareSubjects)
	for rest := w.concepts; len(rest) > 0; {
		count := 1
		for count < len(rest) && compareSubjects(rest[0], rest[count]) == 0 {
			count++
		}
		target := rest[0].Target
		if _, found := effects[target]; !found {
			effects[target] = w.effectOf(target)
		}
		if e := effects[target]; e.kind != onNothing {
			habits = append(habits, subject{e, thingOf(&rest[0]), w.termsOf(rest[:count])}.habits()...)
		}
		rest = rest[count:]
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Points*b.Points, a.Points*a.Points) })
	return habits
}

func compareSubjects(a, b brain.Concept) int {
	return cmp.Or(cmp.Compare(a.Thing, b.Thing), cmp.Compare(a.Target.Lobe, b.Target.Lobe), cmp.Compare(a.Target.Index, b.Target.Index))
}

// habits tells the rule with its exceptions, then each cue and each pair of cues that adds to what has been told.
func (s subject) habits() (habits []Habit) {
	singles, pairs := s.conditions()
	usual, alone := s.lean(), map[*cue]float64{}
	isRule := math.Abs(usual) >= faintestHabit
	var exceptions []*cue
	for _, c := range singles {
		lean := s.lean(c)
		if alone[c] = lean; isRule && lean/usual < .25 {
			exceptions = append(exceptions, c)
		}
		if standsOut(lean, usual) {
			habits = append(habits, Habit{s.say(lean, c), int(lean)})
		}
	}
	// With an exception for one of two opposites, the rule is only the other's.
	if isRule && !slices.ContainsFunc(singles, func(c *cue) bool {
		return c.kind == circumstanceCue && alone[c]*usual > 0 && standsOut(alone[c], usual)
	}) {
		habits = append(habits, Habit{s.say(usual) + s.unless(exceptions), int(usual)})
	}
	for _, pair := range pairs {
		if lean := s.lean(pair[:]...); standsOut(lean, usual) && standsOut(lean, alone[pair[0]]) && standsOut(lean, alone[pair[1]]) {
			habits = append(habits, Habit{s.say(lean, pair[:]...), int(lean)})
		}
	}
	return habits
}

// standsOut reports whether a lean is strong, and either contrary to a wider one or about twice as strong.
func standsOut(lean, wider float64) bool {
	return math.Abs(lean) >= faintestHabit && wider/lean < .55
}
