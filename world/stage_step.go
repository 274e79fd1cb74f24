package world

import "slices"

// Step advances the scene. The sky stands still, and company and cover go with the actor.
func (s *Stage) Step() {
	sky := s.sky
	s.World.Step()
	s.sky = sky
	s.follow()
}

func (s *Stage) follow() {
	at := s.actor.At
	s.shift(s.companion, at)
	if s.cover.Terrain == Grass {
		return
	}
	if *s.grid.square(s.patch) == s.cover && s.patch != at {
		s.grid.set(s.patch, Square{})
	}
	if s.grid.square(at).Terrain == Grass {
		s.patch = at
		s.plant(at, s.cover)
	}
}

// Actor is the scene's body as it is now, for reading, and whether it is alive.
func (s *Stage) Actor() (*Body, bool) { return &s.actor.Body, s.actor.death == Alive }

// Prop is where one of the scene's props is, and whether it is still there: food may be eaten.
func (s *Stage) Prop(index int) (at Point, there bool) {
	p := s.props[index]
	if slot, isItem := s.itemSlots[p.id]; isItem {
		return s.items[slot].At, true
	}
	if slot := s.animalSlot(p.id); slot >= 0 {
		return s.animals[slot].At, true
	}
	_, isBody := s.slots[p.id]
	return p.at, isBody || p.id == 0 && !p.gone
}

func (s *Stage) animalSlot(id ID) int {
	return slices.IndexFunc(s.animals, func(a animal) bool { return a.ID == id })
}

// Withdraw takes a prop other than the hand out of the scene.
func (s *Stage) Withdraw(index int) {
	p := &s.props[index]
	if slot := s.animalSlot(p.id); slot >= 0 {
		s.dropAnimal(slot)
	} else if p.id == 0 && !p.gone {
		s.grid.set(p.at, Square{})
	}
	s.Remove(p.id)
	p.gone = true
	s.follow()
}

// Poison makes the actor sick in so many steps, as a toxic meal would.
func (s *Stage) Poison(steps int, damage Fixed) {
	s.actor.Doses[0] = Dose{Due: s.actor.Age + steps, Damage: damage, Source: s.actor.At}
}

// plantlike shows a mind each morsel as no richer than the best plant of its kind.
// Loose food is otherwise sensed at the highest level, which nothing that grows reaches.
type plantlike struct{ Mind }

func (m plantlike) Act(s *Senses) Action {
	for i := range Sense(fieldWidth) {
		fruit, cereal := &s.Levels[Fruit.Toward(0)+i], &s.Levels[Cereal.Toward(0)+i]
		*fruit, *cereal = uint8(Fixed(*fruit).Times(fruitWorth.High)), uint8(Fixed(*cereal).Times(cerealWorth.High))
	}
	return m.Mind.Act(s)
}
