package world

// herd is the rules of one species on one map.
type herd struct {
	gait   *gait
	hunter *hunter // if it is a predator
	flocks bool
	first  int64 // number at the start, in millionths
	daily  int64 // arrivals in a day, in millionths
}

func newHerd(s *Settings, gait *gait, hunter *hunter, first, daily Fixed, multiple float64) herd {
	return herd{gait: gait, hunter: hunter, first: s.scaled(first*One, multiple), daily: s.scaled(daily, multiple)}
}

func newHerds(s *Settings) [speciesCount]herd {
	return [speciesCount]herd{
		PreyAnimal:           newHerd(s, &preyGait, nil, firstPrey, dailyPrey, s.Resources.Prey),
		GroundPredatorAnimal: newHerd(s, &groundGait, &groundHunter, firstGround, dailyGround, s.Dangers.GroundPredators),
		AirPredatorAnimal:    newHerd(s, &airGait, &airHunter, firstAir, dailyAir, s.Dangers.AirPredators),
		BystanderAnimal:      newHerd(s, &bystanderGait, nil, firstBystanders, dailyBystanders, s.Dangers.Bystanders),
		PassingMate:          {gait: &mateGait},
	}
}

// stock scatters the first animals over the map, those that flock in herds.
func (w *World) stock() {
	for species, herd := range w.rules.herds {
		var at Point
		var heading Direction
		for i := range w.wild.round(herd.first) {
			if !herd.flocks || i%herdSize == 0 {
				at, heading = w.grid.anywhere(&w.wild), anyDirection(&w.wild)
			}
			w.release(Species(species), at, heading)
		}
	}
}

// arrivalSteps is how often arrivals are drawn; they are too rare to be worth a
// draw in every step.
const arrivalSteps = 4

// restock brings new animals.
func (w *World) restock() {
	if w.now%arrivalSteps != 0 {
		return
	}
	for species := range Species(speciesCount) {
		herd := &w.rules.herds[species]
		expected := herd.daily / DaySteps
		if species == AirPredatorAnimal && w.sky.light == 0 {
			expected = herd.daily * nightFlying / One / nightSteps
		} else if species == AirPredatorAnimal {
			expected = herd.daily * (One - nightFlying) / One / dusk
		}
		for range w.wild.round(expected * arrivalSteps) {
			w.society.bringIn(w, species)
		}
	}
}

func (w *World) release(species Species, at Point, heading Direction) {
	a := Animal{ID: w.newID(), Species: species, At: at, From: at, Heading: heading, Random: w.wild.split()}
	a.Due = w.now + Time(a.Random.between(1, w.rules.herds[species].gait.pause))
	switch species {
	case PreyAnimal:
		a.Worth = a.Random.within(span{0, bestPrey})
	case GroundPredatorAnimal, AirPredatorAnimal:
		a.Eager = a.Random.chance(hungryShare)
	case PassingMate:
		a.Eager = a.Random.chance(receptiveShare)
	}
	w.addAnimal(a)
}

func (w *World) addAnimal(a Animal) {
	w.animals = append(w.animals, animal{Animal: a})
	w.animalRoster.add(w.grid.cell(a.At), a.marks())
	w.census[a.Species]++
}

func (w *World) dropAnimal(slot int) {
	w.census[w.animals[slot].Species]--
	w.animals = dropSlot(w.animals, &w.animalRoster, slot)
}
