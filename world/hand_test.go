package world

import (
	"errors"
	"strings"
	"testing"
)

var eatFruit = [2]Word{{"eat", "eat"}, {"fruit", "fruit"}}

func TestTouch(t *testing.T) {
	for kind, sense := range map[GestureKind]Sense{HandPet: Petted, HandSlap: Slapped, HandWave: Waved} {
		a := newArena(1)
		far := join(a.World, Point{X: 0, Y: 0}, Male)
		check(t, a.Apply(Gesture{Kind: kind, Target: a.ID}))
		a.Step()
		expect(t, a.Senses.Levels[sense] == 255 && a.Senses.Levels[Hand.Here()] == 255, "it is felt and seen", sense)
		expect(t, a.sense(sense) == 0 && far.Senses.Levels[sense] == 0 && a.Health == far.Health, "once, by one, without harm", sense)
		check(t, a.Apply(Gesture{Kind: HandLeave}))
		expect(t, a.sense(Hand.Here()) == 0 && !a.Hand().Present, "the hand goes")
	}
}

func TestCarryingACreature(t *testing.T) {
	a, to := newArena(1), Point{X: 3, Y: 20}
	check(t, a.Apply(Gesture{Kind: HandPickUp, Target: a.ID}))
	check(t, a.Apply(Gesture{Kind: HandMove, At: to}))
	a.put(Bystander, to)
	for range 50 {
		a.do(Move)
	}
	expect(t, a.At == to && a.sense(Carried) == 255 && a.Injury == 0, "it is held, and safe")
	a.dropAnimal(0)
	check(t, a.Apply(Gesture{Kind: HandDrop, At: to}))
	a.do(Move)
	dx, _ := a.positionError()
	near(t, "error after the journey", dx, 0, 1.5)
	expect(t, a.At == to.Step(0) && a.sense(Carried) == 0, "it walks again")
}

func TestFeedingByHand(t *testing.T) {
	a, tree := newArena(1), Point{X: 2, Y: 2}
	a.put(Fruit, tree)
	_, full := a.Square(tree)
	for range 2 {
		check(t, a.Apply(Gesture{Kind: HandPickUp, At: tree}))
		check(t, a.Apply(Gesture{Kind: HandDrop, At: middle}))
	}
	_, left := a.Square(tree)
	near(t, "taken from the tree", (full - left).Float(), 0.8, 0.002)
	expect(t, a.sense(Fruit.Here()) == 255, "the fruit is seen")
	a.do(EatFruit)
	expect(t, a.sense(Ate) == 255 && len(a.items) == 1, "one helping is eaten")
	run(t, a.World, rottingSteps, nil)
	expect(t, len(a.items) == 0, "the other rots")
}

func TestPlay(t *testing.T) {
	a := newArena(1)
	a.put(Toy, middle)
	a.do(Play)
	expect(t, a.sense(Played) == 255 && a.items[0].At.Moves(middle) == 1, "the toy rolls away")
}

func TestAHeldEggWaits(t *testing.T) {
	a := newArena(1, asShared)
	a.addItem(Item{ID: 50, Kind: Egg, At: middle, Due: a.now + 5, Embryo: Embryo{ID: 50}})
	check(t, a.Apply(Gesture{Kind: HandPickUp, Target: 50}))
	expect(t, run(t, a.World, 20, nil)[HatchDue] == 0, "not in the hand")
	check(t, a.Apply(Gesture{Kind: HandDrop, At: Point{X: 1, Y: 1}}))
	expect(t, run(t, a.World, 20, forager{})[HatchDue] == 1, "but where it is put")
}

func TestHearing(t *testing.T) {
	speaker := newArena(1)
	listener, distant := join(speaker.World, Point{X: 15, Y: 9}, Male), join(speaker.World, Point{X: 16, Y: 12}, Male)
	speaker.puppet().physiology.Speech = &Utterance{Words: eatFruit, Speaker: SpeakerHand}
	speaker.Step()
	speaker.puppet().physiology.Speech = nil
	speaker.Step()
	expect(t, listener.Senses.Heard == Utterance{"", eatFruit, SpeakerCreature}, "a neighbour hears a creature, as a creature")
	expect(t, distant.Senses.Heard.Speaker == Nobody && speaker.Senses.Heard.Speaker == Nobody, "and nobody else")
	check(t, speaker.Apply(Gesture{Kind: HandSay, At: middle, Words: eatFruit}))
	speaker.Step()
	expect(t, distant.Senses.Heard == Utterance{"", eatFruit, SpeakerHand}, "the hand carries farther")
	speaker.Step()
	expect(t, listener.Senses.Heard.Speaker == Nobody, "then silence")
}

func TestTeachingMachine(t *testing.T) {
	a := newArena(1)
	lessons := []Utterance{{Words: eatFruit}, {Words: [2]Word{{"drink", "drink"}}}}
	for _, at := range []Point{{X: 0, Y: 0}, middle} {
		check(t, a.Apply(Gesture{Kind: HandTeach, At: at, Lessons: lessons}))
	}
	heard := map[Utterance]int{}
	for range 4 * lessonSteps {
		lesson, saying := a.Lesson()
		a.Step()
		expect(t, saying == (a.Senses.Heard == lesson), "Lesson tells what is heard")
		heard[a.Senses.Heard]++
	}
	expect(t, len(heard) == 3 && heard[Utterance{"", eatFruit, SpeakerMachine}] == 2, "each lesson in turn", heard)
	expect(t, len(a.items) == 1 && a.sense(Machine.Here()) == 255, "from the one machine")
}

func TestRefusedGesturesChangeNothing(t *testing.T) {
	a := newArena(1)
	before := reopen(t, a.World)
	for _, g := range []Gesture{
		{Kind: HandPet}, {Kind: HandSlap, Target: 999}, {Kind: HandPickUp}, {Kind: HandDrop}, {At: Point{X: -1, Y: 0}}, {Kind: 99},
		{Kind: HandSay, Words: [2]Word{{Text: strings.Repeat("a", MaxWordBytes+1)}}},
		{Kind: HandTeach, Lessons: make([]Utterance, MaxLessons+1)},
	} {
		expect(t, a.Apply(g) != nil && same(a.World, before) && a.TakeGestures() == nil, "a refusal", g.Kind)
	}
	check(t, a.Apply(Gesture{Kind: HandPickUp, Target: a.ID}))
	expect(t, errors.Is(a.Apply(Gesture{Kind: HandPickUp, Target: a.ID}), ErrHandFull), "one thing at a time")
	expect(t, a.Remove(a.ID) && !a.Remove(a.ID) && a.Hand().Holding == 0, "the hand empties when that goes")
}
