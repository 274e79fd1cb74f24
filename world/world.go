package world

import (
	"fmt"

	"savannah/internal/parallel"
	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// World is a habitat and everything in it. Its methods are for one goroutine
// at a time.
type World struct {
	settings   Settings
	rules      rules
	habitat    habitat
	society    society
	mating     mating
	visions    [MaxSight + 1]vision // by reach, each made when a body first needs it
	imaginable uint32
	palette    palette

	seed                     uint64
	now                      Time
	lastID                   ID
	weather                  Weather
	sky                      sky
	landRandom, animalRandom Stream // for the terrain, and for the animals that arrive
	birthRandom              Stream

	grid         grid
	bodies       []*body
	slots        map[ID]int // of bodies
	bodyIndex    space.Index
	animals      []animal
	animalIndex  space.Index
	animalCounts [speciesCount]int
	items        []Item
	itemSlots    map[ID]int
	itemIndex    space.Index

	hand             HandState
	lessons          []Utterance
	recorded, replay []Gesture

	// Working space of a step.
	pool      *parallel.Pool
	phases    phases
	summaries []summary
	claims    []claim
	full      bool // as Full was when the step began
	speaking  bool // some body is
	changed   []uint64
	events    []Event
	trace     trace

	luck *Luck // kept only by Live, whose steps have no workers to race for it
}

// New makes a world with its terrain and animals, but no creatures.
func New(settings Settings, seed uint64) (*World, error) {
	w, err := newEmpty(settings, seed)
	if err != nil {
		return nil, err
	}
	w.habitat.layOut(w)
	w.placeAnimals()
	w.scatterToys()
	return w, nil
}

// newEmpty makes a world of grass at its first sunrise.
func newEmpty(settings Settings, seed uint64) (*World, error) {
	if err := settings.Validate(); err != nil {
		return nil, fmt.Errorf("world settings: %w", err)
	}
	// Each purpose has its own stream, so that different minds meet the same
	// terrain, weather and arrivals on the same seed.
	w := &World{
		settings: settings, habitat: settings.home().habitat, imaginable: settings.imaginable(),
		seed: seed, landRandom: rng.New(seed, 1), animalRandom: rng.New(seed, 2), birthRandom: rng.New(seed, 3),
		weather: Weather{Wetness: meanRain, Random: rng.New(seed, 4)},
		grid:    newGrid(settings.Side()), slots: map[ID]int{}, itemSlots: map[ID]int{},
	}
	w.bodyIndex, w.animalIndex = space.NewIndex(&w.grid.Grid, bodyMarks), space.NewIndex(&w.grid.Grid, animalMarks)
	w.itemIndex = space.NewIndex(&w.grid.Grid, itemMarks)
	w.phases = phases{w.think, w.moveAnimals, w.endureAll}
	w.society = settings.society()
	w.rules = newRules(&w.settings, w.habitat, w.society)
	w.mating = w.society.mating(w.rules.ecology)
	w.habitat.survey(&w.grid)
	w.paint(rng.New(seed, 5))
	w.weather.dawn()
	w.readSky()
	return w, nil
}

// UseWorkers spreads later steps over a pool, or over none if it is nil. The
// results are the same either way.
func (w *World) UseWorkers(pool *parallel.Pool) { w.pool = pool }

func (w *World) newID() ID {
	w.lastID++
	return w.lastID
}
