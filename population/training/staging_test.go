package training

import (
	"math/rand/v2"
	"slices"
	"testing"

	"savannah/world"
)

type script func(*world.Senses) world.Action

func (s script) Act(senses *world.Senses) world.Action { return s(senses) }

// stageFor stages a lesson for a scripted mind, and reports whether the onlooker saw its deed.
func stageFor(t *testing.T, stage *world.Stage, l Lesson, rng *rand.Rand, mind script) bool {
	t.Helper()
	if err := stage.Set(l.scene(world.NewBody(world.Female, 0), rng), rng.Uint64(), mind); err != nil {
		t.Fatalf("%s: %v", l, err)
	}
	return (&opportunity{Pupil: &Pupil{classroom: &classroom{stage: stage}}, lesson: l, things: l.things()}).taken()
}

// holds reports whether the senses tell of a cue.
func holds(cue Cue, deed Deed, s *world.Senses) bool {
	sensed := map[Cue]bool{
		Morning: s.Levels[world.Nightfall] == 0, Evening: s.Levels[world.Nightfall] > 90 && s.Levels[world.Darkness] == 0,
		Hungry: s.Levels[world.Carbohydrate] < 120, Sated: s.Levels[world.Carbohydrate] > 136,
		Alone: s.Levels[world.Crowding] == 0, InCompany: s.Levels[world.Creature.Here()] > 0,
		InCover: s.Levels[world.Shelter.Here()] > 128, InOpen: s.Levels[world.Cover.Here()] == 0,
	}
	if colour, isColour := world.ColourNamed(string(cue)); isColour {
		seen := s.ColourHere(deed.Thing.Field())
		return seen == colour || seen == world.NoColour
	}
	return sensed[cue]
}

func TestACueHoldsWhereverTheBodyGoes(t *testing.T) {
	stage, _ := world.NewStage(false)
	rng := rand.New(rand.NewPCG(1, 1))
	for _, deed := range Deeds() {
		for _, cue := range slices.Concat(Families()[:5]...) {
			if deed.When(cue).Check(false) != nil {
				continue
			}
			stageFor(t, stage, deed.When(cue), rng, func(s *world.Senses) world.Action {
				body, _ := stage.Actor()
				onItsThing := false
				if !deed.Plain() {
					at, _ := stage.Prop(0)
					onItsThing = at == body.At && !deed.inReach()
				}
				if !holds(cue, deed, s) && (!onItsThing || cue != InCover && cue != InOpen) {
					t.Errorf("%s does not hold in %q", cue, deed.When(cue))
				}
				return world.Move.Toward(world.Direction(rng.IntN(world.Directions)))
			})
		}
	}
}

// doing is the action of a mind that means to do a deed, and knows where the first prop is.
func doing(d Deed, stage *world.Stage) world.Action {
	if d.Plain() || d.Verb > Eat {
		return verbs[d.Verb].action
	}
	body, _ := stage.Actor()
	thing, _ := stage.Prop(0)
	toward := body.At.Bearing(thing)
	return [...]world.Action{world.Move.Toward(toward), world.MoveFast.Toward(toward.Turn(4)), world.Look.Toward(toward), d.Thing.Use()}[d.Verb]
}

func TestTheOnlookerSeesADeedThatIsMeantAndSeldomChance(t *testing.T) {
	const tries = 200
	stage, _ := world.NewStage(false)
	rng := rand.New(rand.NewPCG(2, 2))
	for _, deed := range Deeds() {
		meant, chance := 0, 0
		for range tries {
			if stageFor(t, stage, deed.When(), rng, func(*world.Senses) world.Action { return doing(deed, stage) }) {
				meant++
			}
			if stageFor(t, stage, deed.When(), rng, func(*world.Senses) world.Action { return world.Action(rng.IntN(world.ActionCount)) }) {
				chance++
			}
		}
		if t.Logf("%s: %d meant, %d by chance", deed, meant, chance); meant < tries*95/100 || chance > tries*40/100 {
			t.Errorf("%s is seen too seldom or too often", deed)
		}
	}
}

func TestAChainNeedsItsOrder(t *testing.T) {
	stage, _ := world.NewStage(false)
	a, b, c := Deed{Verb: Clean}, Deed{Verb: Freeze}, Deed{Verb: LookAround}
	for _, order := range [][]Deed{{a, b, c}, {a, c, b}, {b, a, c}, {b, c, a}, {c, a, b}, {c, b, a}} {
		step := -1
		done := stageFor(t, stage, Lesson{Deeds: []Deed{a, b, c}}, rand.New(rand.NewPCG(3, 3)), func(*world.Senses) world.Action {
			step++
			return doing(order[step/heldSteps%len(order)], stage)
		})
		if done != slices.Equal(order, []Deed{a, b, c}) {
			t.Errorf("round and round %v: done is %v", order, done)
		}
	}
}
