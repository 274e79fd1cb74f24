package world

import (
	"errors"
	"fmt"
	"slices"

	"savannah/world/internal/space"
)

// Scene describes a staging: one body on open grass, on a safe morning, with
// nothing in sight but its props.
type Scene struct {
	Body  Body // from NewBody, with its levels set
	Props []Prop
	// Valley gives the body the valley's sight and needs, and turns it to face the first prop.
	Valley bool
}

// Prop is one thing in a scene. Predators are not hungry and hazards do no harm.
type Prop struct {
	Thing Field // any that is seen, but Edge, Creature, Egg and Shelter
	Moves int   // from the body: 0 is in reach, 1 or 2 in plain sight, 3 seen only by looking
	// Colour is for fruit, cereal, a toy or a partner. Without one, the seed picks it.
	Colour Colour
}

// Staging is a scene set up as a world of its own.
type Staging struct {
	*World
	ID     ID      // of the body
	Places []Point // where each prop started
}

const stageSize = 17

// Stage sets up a scene. The seed picks the side on which each prop lies.
func Stage(scene Scene, seed uint64, mind Mind) (Staging, error) {
	w, err := emptyStage(stageSize, scene.Valley, seed)
	if err != nil {
		return Staging{}, err
	}
	s, centre := Staging{World: w}, Point{X: stageSize / 2, Y: stageSize / 2}
	w.grid.set(centre.Plus(anyDirection(&w.landRandom).Offset().Times(SightReach+2)), denSquare)
	for _, prop := range scene.Props {
		if prop.Moves < 0 || prop.Moves > SightReach {
			return Staging{}, fmt.Errorf("a prop must be 0 to %d moves away, not %d", SightReach, prop.Moves)
		}
		free := slices.DeleteFunc(slices.Collect(space.Ring(centre, prop.Moves)), func(p Point) bool { return slices.Contains(s.Places, p) })
		if len(free) == 0 {
			return Staging{}, fmt.Errorf("there are more props than squares %d moves away", prop.Moves)
		}
		at := free[w.landRandom.Below(len(free))]
		if prop.Colour != NoColour {
			if prop.Colour > Purple || int(prop.Thing) >= FieldCount || !prop.Thing.Coloured() {
				return Staging{}, errors.New("only fruit, cereal, a toy or a partner can be given a colour, from red to purple")
			}
			w.grid.colours[w.grid.Cell(at)] = prop.Colour
		}
		if err := w.place(prop.Thing, at); err != nil {
			return Staging{}, err
		}
		s.Places = append(s.Places, at)
	}
	s.ID, err = w.AddAt(centre, scene.Body, mind)
	if err == nil && scene.Valley && len(s.Places) > 0 {
		w.bodies[0].Heading = centre.Bearing(s.Places[0])
	}
	return s, err
}

// emptyStage is an empty plain on a mild morning.
func emptyStage(size int, valley bool, seed uint64) (*World, error) {
	settings := Standard()
	settings.Name, settings.Size, settings.Resources, settings.Dangers = "stage", size, Resources{Regrowth: 1}, Dangers{}
	settings.Valley.Enabled = valley
	w, err := newEmpty(settings, seed)
	if err != nil {
		return nil, err
	}
	clear(w.grid.landforms)
	w.now = twilightSteps
	w.readSky()
	return w, nil
}

// place puts a good example of a thing on a square.
func (w *World) place(thing Field, at Point) error {
	terrain := slices.IndexFunc(terrains[WaterSource:Boulder], func(k terrainKind) bool { return k.field == thing })
	species := slices.Index(markFields[:speciesCount], thing)
	colour := w.grid.colours[w.grid.Cell(at)]
	switch {
	case thing == Den:
		w.grid.set(at, denSquare)
	case terrain >= 0:
		s := planter{w}.newSquare(WaterSource + Terrain(terrain))
		if f := w.rules.menu.growing[s.Terrain]; f != nil {
			s.Worth, s.Look = f.worth.High, ripe-w.sky.ripening
		}
		w.grid.set(at, s)
	case species >= 0:
		w.spawn(Species(species), at, anyDirection(&w.animalRandom))
		a := &w.animals[len(w.animals)-1]
		a.Eager, a.Worth = a.Species == PassingMate, bestPrey
		if a.Species == PassingMate {
			a.Colour = colour
		}
	case thing == Toy:
		w.addItem(Item{ID: w.newID(), Kind: Toy, Colour: colour, At: at})
	case thing == Machine || thing == Stone:
		w.addItem(Item{ID: w.newID(), Kind: thing, At: at})
	case thing == Hand:
		w.moveHand(at)
	default:
		return fmt.Errorf("field %d is not a thing that can be staged", thing)
	}
	return nil
}
