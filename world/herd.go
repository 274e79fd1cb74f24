package world

// herd is the rules of one species on one map.
type herd struct {
	gait   *gait
	hunter *hunter // if it is a predator
	first  int64   // number at the start, in millionths
	daily  int64   // arrivals in a day, in millionths
}

func newHerds(s *Settings) [speciesCount]herd {
	of := func(gait *gait, hunter *hunter, first, daily Fixed, multiple float64) herd {
		h := herd{gait, hunter, s.scaled(first*One, multiple), s.scaled(daily, multiple)}
		if s.lone() {
			// Animals cross a lone map, so arrivals go by its side, not its area.
			h.daily = h.daily * LoneSize / int64(s.Side())
		}
		return h
	}
	herds := [speciesCount]herd{
		PreyAnimal:           of(&preyGait, nil, firstPrey, dailyPrey, s.Resources.Prey),
		GroundPredatorAnimal: of(&groundGait, &groundHunter, firstGround, dailyGround, s.Dangers.GroundPredators),
		AirPredatorAnimal:    of(&airGait, &airHunter, firstAir, dailyAir, s.Dangers.AirPredators),
		BystanderAnimal:      of(&bystanderGait, nil, firstBystanders, dailyBystanders, s.Dangers.Bystanders),
		PassingMate:          {gait: &mateGait},
	}
	if s.lone() {
		herds[PassingMate] = of(&mateGait, nil, firstMates, dailyMates, s.Resources.Mates)
	}
	return herds
}

// stock scatters the first animals over the map; on a shared one, grazers in herds.
func (w *World) stock() {
	for species, herd := range w.rules.herds {
		var at Point
		var heading Direction
		for i := range w.wild.round(herd.first) {
			if w.rules.lone || Species(species) != BystanderAnimal || i%herdSize == 0 {
				at, heading = w.grid.anywhere(&w.wild), w.wild.direction()
			}
			w.release(Species(species), at, heading)
		}
	}
}

// arrivalSteps is how often arrivals are drawn; they are too rare to be worth a
// draw in every step.
const arrivalSteps = 4

// restock brings new animals. They enter a lone map from its edge and cross
// it. On a shared map they stay, and only those eaten are replaced, anywhere,
// so that the middle of a large map is as well stocked as its rim.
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
			if w.rules.lone {
				w.enter(species)
			} else if int64(w.census[species]+1)*One <= herd.first {
				w.release(species, w.grid.anywhere(&w.wild), w.wild.direction())
			}
		}
	}
}

// enter starts an animal on one edge, heading across the map.
func (w *World) enter(species Species) {
	inward, along, last := Direction(2*w.wild.below(4)), w.wild.below(w.grid.size), w.grid.size-1
	at := [4]Point{{along, last}, {0, along}, {along, 0}, {last, along}}[inward/2]
	heading := inward
	if slant := inward.Turn(w.wild.between(-1, 1)); w.grid.contains(at.plus(compass[slant].times(last / 2))) {
		heading = slant
	}
	w.release(species, at, heading)
}

func (w *World) release(species Species, at Point, heading Direction) {
	a := Animal{ID: w.newID(), Species: species, At: at, From: at, Heading: heading, Random: w.wild.split()}
	a.Due = w.now + Time(a.Random.between(1, w.rules.herds[species].gait.pause))
	switch species {
	case PreyAnimal:
		a.Worth = a.Random.within(span{0, preyFare.bite})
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
