package world

import (
	"errors"
	"fmt"
	"slices"
)

// Scene describes a staging: one body on open grass, in mild weather and full
// light, with nothing in sight but its props.
type Scene struct {
	Body  Body // from NewBody, with its levels set
	Props []Prop

	Evening bool // late in the afternoon, and not in the morning; the valley has neither
	Company bool // a barren creature shares the body's square wherever it goes
	Cover   bool // a patch of cover grows on any grass that the body stands on
}

// Prop is one thing in a scene. Animals and creatures stand still, predators are
// not hungry and hazards do no harm. Fruit and cereal are loose morsels, too small
// to sicken a sated body. A Creature is barren, and a Partner fertile.
type Prop struct {
	Thing Field // any that is seen, but Edge and Shelter
	Moves int   // from the body: 0 is in reach, 1 or 2 in plain sight, 3 seen only by looking
	// Colour is for a thing that is Coloured. Without one, the seed picks it.
	Colour Colour
}

const (
	morsel = fullMeal / 2
	never  = 1 << 30 // a Time that no scene lasts until
)

// The steps of the day at which a scene can be set.
var morningSteps, eveningSteps = [2]int{twilightSteps, dusk - afternoonStart - 1}, [2]int{255, 280}

func (p Prop) check() error {
	switch {
	case p.Moves < 0 || p.Moves > SightReach:
		return fmt.Errorf("a prop must be 0 to %d moves away, not %d", SightReach, p.Moves)
	case p.Colour != NoColour && (p.Colour > Purple || int(p.Thing) >= FieldCount || !p.Thing.Coloured()):
		return errors.New("only fruit, cereal, a toy or a creature can be given a colour, from red to purple")
	}
	return nil
}

// place puts a good example of a thing on a square, and returns its ID if it has one.
func (s *Stage) place(p Prop, at Point) (id ID, err error) {
	w := s.World
	if p.Colour == NoColour && int(p.Thing) < FieldCount && p.Thing.Coloured() {
		p.Colour = s.anyColour()
	}
	terrain := slices.IndexFunc(terrains[WaterSource:Boulder], func(k terrainKind) bool { return k.field == p.Thing })
	species := slices.Index(markFields[:speciesCount], p.Thing)
	switch item := (Item{Kind: p.Thing, Colour: p.Colour, At: at, Due: never}); {
	case p.Thing == Creature || p.Thing == Partner:
		return s.addExtra(extra{p.Colour, p.Thing == Partner}, at)
	case item.marks() != 0:
		if item.ID = w.newID(); p.Thing == Fruit || p.Thing == Cereal {
			item.Worth = morsel
		}
		w.addItem(item)
		return item.ID, nil
	case p.Thing == Den:
		s.plant(at, denSquare)
	case terrain >= 0:
		square := planter{w}.newSquare(WaterSource + Terrain(terrain))
		if f := w.rules.menu.growing[square.Terrain]; f != nil {
			square.Worth = f.worth.High
		}
		s.plant(at, square)
	case species >= 0:
		w.spawn(Species(species), at, anyDirection(&w.animalRandom))
		a := &w.animals[len(w.animals)-1]
		a.Eager, a.Worth, a.Due = false, bestPrey, never
		return a.ID, nil
	case p.Thing == Hand:
		w.moveHand(at)
	default:
		return 0, fmt.Errorf("field %d is not a thing that can be staged", p.Thing)
	}
	return 0, nil
}

func (s *Stage) anyColour() Colour { return Red + Colour(s.landRandom.Below(Colours)) }

// extra is the mind of a staged creature, which only stands there.
type extra struct {
	colour  Colour
	fertile bool
}

func (extra) Act(*Senses) Action       { return Freeze }
func (e extra) Colour() Colour         { return e.colour }
func (e extra) Physiology() Physiology { return Physiology{Fertile: e.fertile} }

// addExtra adds a creature of the other sex from the actor's.
func (s *Stage) addExtra(e extra, at Point) (ID, error) {
	body := NewBody(s.actor.Sex^1, 0)
	body.Stock = s.actor.Stock
	id, err := s.AddAt(at, body, e)
	if err == nil {
		s.bodies[s.slots[id]].Receptive = e.fertile
		s.shift(id, at)
	}
	return id, err
}

// shift puts a body on a square, to be seen there in the next step.
func (s *Stage) shift(id ID, to Point) {
	if slot, alive := s.slots[id]; alive {
		s.bodies[slot].At = to
		s.bodyIndex.Move(slot, s.grid.Cell(to), s.bodies[slot].marks())
	}
}
