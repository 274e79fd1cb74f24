package world

import (
	"math"
	"testing"
)

// puppet is an organism that does and is what a test tells it.
type puppet struct {
	action     Action
	physiology Physiology
}

func (p *puppet) Act(*Senses) Action     { return p.action }
func (p *puppet) Physiology() Physiology { return p.physiology }

var middle = Point{X: 12, Y: 12}

// arena is an empty map on a mild morning, where blows hurt and no action slips.
type arena struct {
	*World
	*body
}

func newArena(seed uint64, changes ...func(*Settings)) arena {
	settings := Standard()
	settings.Resources, settings.Dangers = Resources{Regrowth: 1}, Dangers{Damage: 1}
	for _, change := range changes {
		change(&settings)
	}
	w := must(newEmpty(settings, seed))
	w.now, w.rules.slip = twilightSteps, 0
	w.readSky()
	return join(w, middle, Male)
}

func asShared(s *Settings) { s.Population = 2 }

// join adds another puppet.
func join(w *World, at Point, sex Sex) arena {
	id := must(w.AddAt(at, NewBody(sex, 0), &puppet{Rest, unhindered}))
	return arena{w, w.bodies[w.slots[id]]}
}

func (a arena) puppet() *puppet { return a.mind.(*puppet) }

// do takes one step, and rests from then on.
func (a arena) do(action Action) []Event {
	a.puppet().action = action
	defer func() { a.puppet().action = Rest }()
	return a.Step()
}

// sense is what the body would be given now.
func (a arena) sense(s Sense) uint8 {
	twin := *a.body
	twin.Body, twin.view.senses = a.clone(), &twin.Senses
	twin.perceive(a.World)
	a.Random = twin.Random
	return twin.Senses.Levels[s]
}

// put stages a thing, and returns the last animal in case it is one. Food grows
// there, and a partner is a passing mate.
func (a arena) put(thing Field, at Point) *animal {
	colour := a.grid.colours[a.grid.Cell(at)]
	switch thing {
	case Fruit, Cereal:
		s := planter{a.World}.newSquare(map[Field]Terrain{Fruit: FruitTree, Cereal: CerealPatch}[thing])
		s.Worth, s.Look = a.rules.menu.growing[s.Terrain].worth.High, ripe-a.sky.ripening
		a.grid.set(at, s)
	case Partner:
		a.spawn(PassingMate, at, anyDirection(&a.animalRandom))
		mate := &a.animals[len(a.animals)-1]
		mate.Eager, mate.Colour = true, colour
	case Toy:
		must((&Stage{World: a.World}).place(Prop{Thing: Toy, Colour: colour}, at))
	default:
		must((&Stage{World: a.World}).place(Prop{Thing: thing}, at))
	}
	if len(a.animals) == 0 {
		return nil
	}
	last := &a.animals[len(a.animals)-1]
	last.Due = LifeSteps
	return last
}

// fill keeps the body fed, watered and clean.
func (a arena) fill() { a.Stores, a.Cleanliness = NewBody(Male, 0).Stores, One }

// positionError is how far the body is from where it reckons it is, in squares.
func (b *Body) positionError() (dx, dy float64) {
	return b.Map.Self.X.Float() - float64(b.At.X), b.Map.Self.Y.Float() - float64(b.At.Y)
}

// previous is where the animal stood one step before a time.
func (a *Animal) previous(now Time) Point {
	if a.Moved == now {
		return a.From
	}
	return a.At
}

// rate is the share of trials, each given its number, that succeed.
func rate(trials int, trial func(seed uint64) bool) float64 {
	hits := 0
	for seed := range uint64(trials) {
		if trial(seed) {
			hits++
		}
	}
	return float64(hits) / float64(trials)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.5g, want %.5g ± %.2g", what, got, want, tolerance)
	}
}

func expect(t *testing.T, ok bool, claim string, evidence ...any) {
	t.Helper()
	if !ok {
		t.Error(append([]any{"want: " + claim}, evidence...)...)
	}
}
