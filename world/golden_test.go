package world

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"testing"

	"savannah/world/internal/rng"
)

// fidget is a forager that now and then does something at random, so that
// every action is tried in every kind of place.
type fidget struct{}

func (fidget) Act(s *Senses) Action {
	die := fnv.New32a()
	die.Write(s.Levels[:Health+1])
	if roll := int(die.Sum32() >> 8); roll%5 == 0 {
		return Action(roll / 5 % ActionCount)
	}
	if s.Levels[Toy.Here()] > 0 && s.Levels[Played] == 0 {
		return Play
	}
	return forager{}.Act(s)
}

// digest takes some steps, with the hand meddling, and sums up all that the bodies sense and become.
func digest(t *testing.T, sum hash.Hash64, w *World, steps int) {
	random := rng.New(1, 9)
	for step := 0; step < steps && w.Population() > 0; step++ {
		if step%16 == 0 {
			meddle(w, &random)
			w.Trace(w.bodies[0].ID)
		}
		for _, e := range w.Step() {
			_, _ = fmt.Fprint(sum, e.Kind, e.ID, e.At.X, e.At.Y, e.Cause)
			if e.Kind == HatchDue {
				check(t, w.Hatch(e.ID, fidget{}))
			}
		}
		_, _ = fmt.Fprint(sum, w.HealthChanges(), len(w.animals), len(w.items))
		for _, b := range w.bodies {
			sum.Write(b.Senses.Levels[:Nourished]) // the senses that 0.1.0 had
			sum.Write(b.Senses.Levels[Nourished+1 : Carrion.Toward(0)])
			sum.Write(b.Senses.Levels[Fatigue:firstColour])
			s := &b.Stores
			check(t, binary.Write(sum, binary.LittleEndian, []int64{
				int64(s[0]), int64(s[1]), int64(s[2]), int64(s[3]), int64(b.Temperature), int64(b.Health), int64(b.Fatigue),
				int64(b.Size), int64(b.At.X), int64(b.At.Y), b.Wellbeing.Total, b.Wellbeing.Spread,
			}))
		}
	}
}

// The sums are those of release 0.1.0, except where predators share a map with a population.
// Package baseline holds Tyrrell's four lone worlds.
func TestTheOtherWorldsKeepTheirBehaviour(t *testing.T) {
	wildValley := must(Named("valley"))
	wildValley.Dangers, wildValley.Resources.Prey, wildValley.Resources.Mates = Standard().Dangers, 2, 1
	wildValley.Valley.SeasonSteps, wildValley.Valley.Burn, wildValley.Toys = 150, 0.7, 5
	for name, c := range map[string]struct {
		settings     Settings
		lone, shared uint64
	}{
		"standard":    {Standard(), 4050406476661323348, 16009149737236523800},
		"garden":      {must(Named("garden")), 6080396122421975387, 8316750472389417794},
		"valley":      {must(Named("valley")), 8189503385002442040, 5389116277055660436},
		"wild valley": {wildValley, 4971807958623993589, 5544384303767372730},
	} {
		lone, shared := fnv.New64a(), fnv.New64a()
		for seed := range uint64(12) {
			w, _, err := NewLone(c.settings, seed, fidget{})
			check(t, err)
			digest(t, lone, w, LifeSteps)
		}
		digest(t, shared, colony(c.settings.Shared(60), 1, fidget{}), 5*DaySteps)
		expect(t, lone.Sum64() == c.lone && shared.Sum64() == c.shared, "the same lives", name, lone.Sum64(), shared.Sum64())
	}
}
