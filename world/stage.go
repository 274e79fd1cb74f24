package world

import (
	"fmt"
	"slices"

	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// Stage is a safe plain on which one Scene after another is set. What happens in
// a scene depends on its seed, and never on the scenes before it.
type Stage struct {
	*World

	actor     *body
	props     []placed
	planted   []Point
	companion ID
	cover     Square // what grows under the actor
	patch     Point  // where that is growing now
}

// placed is a prop, with its ID if it is not a feature of the land or the hand.
type placed struct {
	id   ID
	at   Point
	gone bool
}

const (
	// stageSize keeps the edge out of sight of a body that runs for the whole of a lesson.
	stageSize = 101
	// stageMemories is all the room that a body's map needs there.
	stageMemories = 8
)

// NewStage makes an empty stage, with the savannah's sight and needs or the valley's.
func NewStage(valley bool) (*Stage, error) {
	w, err := emptyPlain(stageSize, valley, 0)
	if err != nil {
		return nil, err
	}
	w.mating, w.rules.mapCapacity = pairing{}, stageMemories
	w.settings.Life.Tended = !valley // to a Norn, it is a part of the garden
	return &Stage{World: w}, nil
}

// emptyPlain is a world with nothing in it, on a mild morning.
func emptyPlain(size int, valley bool, seed uint64) (*World, error) {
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

// Set clears the stage and sets a scene. The seed picks the side on which each prop
// lies. In the valley the body is turned to face the first.
func (s *Stage) Set(scene Scene, seed uint64, mind Mind) error {
	s.clear(seed)
	hours := morningSteps
	if scene.Evening {
		hours = eveningSteps
	}
	s.now = Time(s.landRandom.Between(hours[0], hours[1]))
	s.readSky()
	centre := Point{X: stageSize / 2, Y: stageSize / 2}
	home := centre.Plus(anyDirection(&s.landRandom).Offset().Times(SightReach + 2))
	s.plant(home, denSquare)
	id, err := s.AddAt(centre, scene.Body, mind)
	if err != nil {
		return err
	}
	s.actor = s.bodies[s.slots[id]]
	s.actor.mind = plantlike{mind}
	for _, prop := range scene.Props {
		if err := s.addProp(prop, centre); err != nil {
			return err
		}
	}
	if s.settings.Valley.Enabled && len(s.props) > 0 {
		s.actor.Heading = centre.Bearing(s.props[0].at)
	}
	if scene.Cover {
		s.cover, s.patch = planter{s.World}.newSquare(CoverPatch), centre
	}
	if scene.Company {
		s.companion, err = s.addExtra(extra{colour: s.anyColour()}, centre)
	}
	s.follow()
	return err
}

// addProp puts a prop on a square of its own, unless it is in reach.
func (s *Stage) addProp(prop Prop, centre Point) error {
	if err := prop.check(); err != nil {
		return err
	}
	free := slices.DeleteFunc(slices.Collect(space.Ring(centre, prop.Moves)), func(p Point) bool {
		return slices.ContainsFunc(s.props, func(other placed) bool { return other.at == p && (p != centre || other.id == 0) })
	})
	if len(free) == 0 {
		return fmt.Errorf("there are more props than squares %d moves away", prop.Moves)
	}
	at := free[s.landRandom.Below(len(free))]
	id, err := s.place(prop, at)
	if prop.Thing == Den {
		s.actor.Map.Home = at
	}
	s.props = append(s.props, placed{id: id, at: at})
	return err
}

func (s *Stage) plant(at Point, square Square) {
	s.grid.set(at, square)
	s.planted = append(s.planted, at)
}

// clear undoes the last scene, which is far quicker than making a world.
func (s *Stage) clear(seed uint64) {
	for slot := len(s.bodies) - 1; slot >= 0; slot-- {
		s.dropBody(slot)
	}
	for slot := len(s.items) - 1; slot >= 0; slot-- {
		s.dropItem(slot)
	}
	for slot := len(s.animals) - 1; slot >= 0; slot-- {
		s.dropAnimal(slot)
	}
	for _, at := range s.planted {
		s.grid.set(at, Square{})
	}
	s.grid.Marks[s.grid.Cell(s.hand.At)] &^= markHand
	s.hand, s.lessons, s.recorded, s.grid.dens = HandState{}, nil, s.recorded[:0], s.grid.dens[:0]
	s.seed, s.lastID = seed, 0
	s.landRandom, s.animalRandom, s.birthRandom = rng.New(seed, 1), rng.New(seed, 2), rng.New(seed, 3)
	*s = Stage{World: s.World, props: s.props[:0], planted: s.planted[:0]}
}
