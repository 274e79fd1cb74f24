package baseline

import "savannah/world"

// mul is the only way this package multiplies: the conversion stops arm64
// from fusing the product into a sum, which would round differently.
func mul(a, b float32) float32 { return float32(a * b) }

// when turns a condition into a stimulus.
func when(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

var fractions = func() (table [256]float32) {
	for level := range table {
		table[level] = float32(level) / 255
	}
	return table
}()

// stimuli reads the senses on the thesis's scale of 0 to 1.
type stimuli struct{ *world.Senses }

// A bearing is the direction in which a stimulus is strongest.
type bearing struct {
	direction world.Direction
	level     float32
}

func (b bearing) approach() world.Action { return world.Move.Toward(b.direction) }

// stronger prefers its first argument in a tie.
func stronger(a, b bearing) bearing {
	if b.level > a.level {
		return b
	}
	return a
}

func (s stimuli) of(sense world.Sense) float32 { return fractions[s.Levels[sense]] }

func (s stimuli) here(f world.Field) float32 { return s.of(f.Here()) }

func (s stimuli) toward(f world.Field, d world.Direction) float32 { return s.of(f.Toward(d)) }

func (s stimuli) absent(f world.Field) bool { return *s.Ring(f) == [world.Directions]uint8{} }

func (s stimuli) peak(f world.Field) bearing {
	if s.absent(f) {
		return bearing{}
	}
	ring, best := s.Ring(f), 0
	for d, level := range ring {
		if level > ring[best] {
			best = d
		}
	}
	return bearing{world.Direction(best), fractions[ring[best]]}
}

// anywhere is a field's strongest level, the animal's own square included.
func (s stimuli) anywhere(f world.Field) float32 { return max(s.here(f), s.peak(f).level) }

func (s stimuli) inDen() bool { return s.Levels[world.Den.Here()] > 0 }

func (s stimuli) courted() bool { return s.Levels[world.Courted] > 0 }

func (s stimuli) night() bool { return s.Levels[world.Darkness] == 255 }

// homeward prefers the den in sight to the den remembered.
func (s stimuli) homeward() bearing {
	if seen := s.peak(world.Den); seen.level > 0 {
		return seen
	}
	return s.peak(world.RecalledDen)
}

func (s stimuli) predator() bearing {
	return stronger(s.peak(world.AirPredator), s.peak(world.GroundPredator))
}

func (s stimuli) predatorToward(d world.Direction) float32 {
	return max(s.toward(world.GroundPredator, d), s.toward(world.AirPredator, d))
}

func (s stimuli) seenFood() bearing {
	return stronger(stronger(s.peak(world.Fruit), s.peak(world.Cereal)), s.peak(world.Prey))
}

func (s stimuli) recalledFood() bearing {
	return stronger(s.peak(world.RecalledFruit), s.peak(world.RecalledCereal))
}

// water and food are the best that is seen or recalled.
func (s stimuli) water() bearing { return stronger(s.peak(world.Water), s.peak(world.RecalledWater)) }
func (s stimuli) food() bearing  { return stronger(s.seenFood(), s.recalledFood()) }

// shade is the best in sight, of a tree or of any shelter.
func (s stimuli) shade() bearing { return stronger(s.peak(world.Shade), s.peak(world.Shelter)) }

// meal is the best way to eat in this square, and its worth.
func (s stimuli) meal() (world.Action, float32) {
	fruit, cereal, prey := s.here(world.Fruit), s.here(world.Cereal), mul(s.here(world.Prey), when(!s.inDen()))
	switch {
	case prey > max(fruit, cereal):
		return world.Pounce, prey
	case cereal > fruit:
		return world.EatCereal, cereal
	}
	return world.EatFruit, fruit
}

func (s stimuli) eat() world.Action {
	action, _ := s.meal()
	return action
}

// A danger has no value of its own, so its level gives its distance. These lie
// just under the levels of a real one; an imagined one is mostly weaker.
const (
	adjacent    = 0.95 * world.Adjacent / 255.0
	withinTwo   = 0.95 * world.TwoOff / 255.0
	withinThree = 0.95 * world.ThreeOff / 255.0
)

// strongest is peak, as a function that a plan can hold.
func strongest(f world.Field) func(stimuli) bearing {
	return func(s stimuli) bearing { return s.peak(f) }
}
