package world

import "testing"

type coated struct {
	puppet
	colour Colour
}

func (c *coated) Colour() Colour { return c.colour }

func TestColoursAreNamed(t *testing.T) {
	for c := Red; c <= Purple; c++ {
		back, known := ColourNamed(c.String())
		expect(t, known && back == c, "a colour by its name", c)
	}
	_, known := ColourNamed("none")
	expect(t, !known, "no colour called none")
}

func TestAStagedThingIsSensedInItsColour(t *testing.T) {
	for _, thing := range []Field{Fruit, Cereal, Toy, Partner} {
		for colour := Red; colour <= Purple; colour++ {
			scene := Scene{Body: NewBody(Male, 0), Props: []Prop{{Thing: thing, Colour: colour}}}
			s := staged(scene, uint64(colour), &puppet{Rest, unhindered})
			s.Step()
			expect(t, s.bodies[0].Senses.ColourHere(thing) == colour, "its colour", thing, colour)
		}
	}
	err := must(NewStage(false)).Set(Scene{Body: NewBody(Male, 0), Props: []Prop{{Thing: Water, Colour: Red}}}, 1, forager{})
	expect(t, err != nil, "no red water")
}

func TestALevelHasAColourAndNothingElseDoes(t *testing.T) {
	for _, name := range []string{"garden", "valley", "berries"} {
		w, seen := colony(must(Named(name)).Shared(40), 1, fidget{}), map[Field]bool{}
		for range 200 {
			w.Step()
			for _, b := range w.bodies {
				for f := range Field(FieldCount) {
					for place := range Direction(fieldWidth) {
						if f == Toy && name == "valley" {
							continue // a stone has none
						}
						coloured := b.Senses.ColourToward(f, place) != NoColour
						if seen[f] = seen[f] || coloured; coloured != (f.Coloured() && b.Senses.Levels[f.Toward(place)] > 0) {
							t.Fatalf("in %s, %v has a level without a colour or the reverse", name, f.Toward(place))
						}
					}
				}
			}
		}
		expect(t, seen[Fruit] && seen[Cereal] && seen[Creature] && seen[Partner], "colours seen", name, seen)
	}
}

func TestACreatureSensesOthersColoursAndNotItsOwn(t *testing.T) {
	w := must(newEmpty(Standard().Shared(3), 1))
	add := func(sex Sex, colour Colour) *body {
		return w.bodies[w.slots[must(w.AddAt(middle, NewBody(sex, 0), &coated{puppet{Rest, unhindered}, colour}))]]
	}
	red, green := add(Male, Red), add(Male, Green)
	add(Female, Blue)
	w.Step()
	w.Step()
	expect(t, red.Senses.ColourHere(Creature) == Green && green.Senses.ColourHere(Creature) == Red, "another's colour")
	expect(t, red.Senses.ColourHere(Partner) == Blue && w.BodyColour(green.ID) == Green, "the partner's colour")
}

func TestANameIsCarriedToAllInEarshot(t *testing.T) {
	w := must(newEmpty(Standard().Shared(2), 1))
	a, b := join(w, middle, Male), join(w, middle.Step(0), Female)
	check(t, w.Apply(Gesture{Kind: HandSay, At: middle, Addressee: "Pip"}))
	w.Step()
	called := Utterance{Addressee: "Pip", Speaker: SpeakerHand}
	expect(t, a.Senses.Heard == called && b.Senses.Heard == called, "a name alone", a.Senses.Heard)
	expect(t, w.Apply(Gesture{Kind: HandSay, At: middle, Addressee: string(make([]rune, MaxName+1))}) != nil, "a limit on names")
}

func TestNourishmentFollowsDigestion(t *testing.T) {
	for _, digestion := range []uint8{0, 128, 255} {
		mind := &puppet{EatFruit, unhindered}
		mind.physiology.Digestion = digestion
		hungry := NewBody(Male, 0)
		hungry.Stores = Stores{0.3 * One, 0.3 * One, 0.3 * One, One / 2}
		s := staged(Scene{Body: hungry}, 1, mind)
		arena{s.World, s.actor}.put(Fruit, s.actor.At)
		s.Step()
		b := s.bodies[0]
		expect(t, *b.felt(Ate) == 255 && *b.felt(Nourished) == digestion, "the share digested", digestion, *b.felt(Nourished))
	}
}
