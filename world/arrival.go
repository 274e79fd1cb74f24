package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// speciesRules is the rules of one species on one map.
type speciesRules struct {
	gait   *gait
	hunter *hunter // if it is a predator
	flocks bool
	first  int64 // number at the start, in millionths
	daily  int64 // arrivals in a day, in millionths
}

func newSpeciesRules(s *Settings, gait *gait, hunter *hunter, first, daily Fixed, multiple float64) speciesRules {
	return speciesRules{gait: gait, hunter: hunter, first: s.scaled(first*One, multiple), daily: s.scaled(daily, multiple)}
}

func allSpeciesRules(s *Settings) [speciesCount]speciesRules {
	return [speciesCount]speciesRules{
		PreyAnimal:           newSpeciesRules(s, &preyGait, nil, firstPrey, dailyPrey, s.Resources.Prey),
		GroundPredatorAnimal: newSpeciesRules(s, &groundGait, &groundHunter, firstGround, dailyGround, s.Dangers.GroundPredators),
		AirPredatorAnimal:    newSpeciesRules(s, &airGait, &airHunter, firstAir, dailyAir, s.Dangers.AirPredators),
		BystanderAnimal:      newSpeciesRules(s, &bystanderGait, nil, firstBystanders, dailyBystanders, s.Dangers.Bystanders),
		PassingMate:          {gait: &mateGait},
	}
}

// placeAnimals scatters the first animals over the map, those that flock in herds.
func (w *World) placeAnimals() {
	for species, herd := range w.rules.species {
		var at Point
		var heading Direction
		for i := range w.animalRandom.Round(herd.first) {
			if !herd.flocks || i%herdSize == 0 {
				at, heading = w.grid.Anywhere(&w.animalRandom), anyDirection(&w.animalRandom)
			}
			w.spawn(Species(species), at, heading)
		}
	}
}

// arrivalSteps is how often arrivals are drawn; they are too rare to be worth a
// draw in every step.
const arrivalSteps = 4

// bringInAnimals brings new animals.
func (w *World) bringInAnimals() {
	if w.now%arrivalSteps != 0 {
		return
	}
	for species := range Species(speciesCount) {
		herd := &w.rules.species[species]
		expected := herd.daily / DaySteps
		if species == AirPredatorAnimal && w.sky.light == 0 {
			expected = herd.daily * nightFlying / One / nightSteps
		} else if species == AirPredatorAnimal {
			expected = herd.daily * (One - nightFlying) / One / dusk
		}
		for range w.animalRandom.Round(expected * arrivalSteps) {
			w.society.bringIn(w, species)
		}
	}
}

func (w *World) spawn(species Species, at Point, heading Direction) {
	a := Animal{ID: w.newID(), Species: species, At: at, From: at, Heading: heading, Random: w.animalRandom.Split()}
	a.Due = w.now + Time(a.Random.Between(1, w.rules.species[species].gait.pause))
	switch species {
	case PreyAnimal:
		a.Worth = a.Random.Within(fixed.Range(0, bestPrey))
	case GroundPredatorAnimal, AirPredatorAnimal:
		a.Eager = a.Random.Chance(hungryShare)
	case PassingMate:
		a.Eager, a.Colour = a.Random.Chance(receptiveShare), a.ID.colour()
	}
	w.addAnimal(a)
}

func (w *World) addAnimal(a Animal) {
	w.animals = append(w.animals, animal{Animal: a})
	w.animalIndex.Add(w.grid.Cell(a.At), a.marks())
	w.animalCounts[a.Species]++
}

func (w *World) dropAnimal(slot int) {
	w.animalCounts[w.animals[slot].Species]--
	w.animals = space.Drop(w.animals, &w.animalIndex, slot)
}
