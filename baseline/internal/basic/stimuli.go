package basic

import "savannah/world"

// Mul is the only way a baseline multiplies: the conversion stops arm64
// from fusing the product into a sum, which would round differently.
func Mul(a, b float32) float32 { return float32(a * b) }

// When turns a condition into a stimulus.
func When(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// Fractions turns a level from 0 to 255 into one from 0 to 1.
var Fractions = func() (table [256]float32) {
	for level := range table {
		table[level] = float32(level) / 255
	}
	return table
}()

// Stimuli reads the senses on the thesis's scale of 0 to 1.
type Stimuli struct{ *world.Senses }

// Read wraps what an animal senses in one step.
func Read(senses *world.Senses) Stimuli { return Stimuli{senses} }

// A Bearing is the direction in which a stimulus is strongest.
type Bearing struct {
	Direction world.Direction
	Level     float32
}

// Approach is a move along the bearing.
func (b Bearing) Approach() world.Action { return world.Move.Toward(b.Direction) }

// Stronger prefers its first argument in a tie.
func Stronger(a, b Bearing) Bearing {
	if b.Level > a.Level {
		return b
	}
	return a
}

// Of is the level of one sense.
func (s Stimuli) Of(sense world.Sense) float32 { return Fractions[s.Levels[sense]] }

// Here is a field's level in the animal's own square.
func (s Stimuli) Here(f world.Field) float32 { return s.Of(f.Here()) }

// Toward is a field's level in one direction.
func (s Stimuli) Toward(f world.Field, d world.Direction) float32 { return s.Of(f.Toward(d)) }

// Absent reports that a field is sensed in no direction.
func (s Stimuli) Absent(f world.Field) bool { return *s.Ring(f) == [world.Directions]uint8{} }

// Peak is the direction in which a field is strongest.
func (s Stimuli) Peak(f world.Field) Bearing {
	if s.Absent(f) {
		return Bearing{}
	}
	d, level := s.Strongest(f, 0)
	return Bearing{d, Fractions[level]}
}

// Anywhere is a field's strongest level, the animal's own square included.
func (s Stimuli) Anywhere(f world.Field) float32 { return max(s.Here(f), s.Peak(f).Level) }

// InDen reports whether the animal is in its den.
func (s Stimuli) InDen() bool { return s.Levels[world.Den.Here()] > 0 }

// Courted reports whether a mate here is ready.
func (s Stimuli) Courted() bool { return s.Levels[world.Courted] > 0 }

// Night reports full darkness.
func (s Stimuli) Night() bool { return s.Levels[world.Darkness] == 255 }

// TowardDen prefers the den in sight to the den remembered.
func (s Stimuli) TowardDen() Bearing {
	if seen := s.Peak(world.Den); seen.Level > 0 {
		return seen
	}
	return s.Peak(world.RecalledDen)
}

// Predator is the nearer of the two kinds.
func (s Stimuli) Predator() Bearing {
	return Stronger(s.Peak(world.AirPredator), s.Peak(world.GroundPredator))
}

// PredatorToward is the level of either kind in one direction.
func (s Stimuli) PredatorToward(d world.Direction) float32 {
	return max(s.Toward(world.GroundPredator, d), s.Toward(world.AirPredator, d))
}

// SeenFood is the best food in sight.
func (s Stimuli) SeenFood() Bearing {
	return Stronger(Stronger(s.Peak(world.Fruit), s.Peak(world.Cereal)), s.Peak(world.Prey))
}

// RecalledFood is the best food remembered.
func (s Stimuli) RecalledFood() Bearing {
	return Stronger(s.Peak(world.RecalledFruit), s.Peak(world.RecalledCereal))
}

// Water is the best that is seen or recalled.
func (s Stimuli) Water() Bearing { return Stronger(s.Peak(world.Water), s.Peak(world.RecalledWater)) }

// Food is the best that is seen or recalled.
func (s Stimuli) Food() Bearing { return Stronger(s.SeenFood(), s.RecalledFood()) }

// Shade is the best in sight, of a tree or of any shelter.
func (s Stimuli) Shade() Bearing { return Stronger(s.Peak(world.Shade), s.Peak(world.Shelter)) }

// BestFood is the best way to eat in this square, and its worth.
func (s Stimuli) BestFood() (world.Action, float32) {
	fruit, cereal, prey := s.Here(world.Fruit), s.Here(world.Cereal), Mul(s.Here(world.Prey), When(!s.InDen()))
	switch {
	case prey > max(fruit, cereal):
		return world.Pounce, prey
	case cereal > fruit:
		return world.EatCereal, cereal
	}
	return world.EatFruit, fruit
}

// Eat is the action of BestFood.
func (s Stimuli) Eat() world.Action {
	action, _ := s.BestFood()
	return action
}

// A danger has no value of its own, so its level gives its distance. These lie
// just under the levels of a real one; an imagined one is mostly weaker.
const (
	Adjacent    = 0.95 * world.Adjacent / 255.0
	WithinTwo   = 0.95 * world.TwoOff / 255.0
	WithinThree = 0.95 * world.ThreeOff / 255.0
)

// Strongest is Peak, as a function that a plan can hold.
func Strongest(f world.Field) func(Stimuli) Bearing {
	return func(s Stimuli) Bearing { return s.Peak(f) }
}
