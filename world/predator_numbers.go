package world

// goldenShare is the part of a whole that spreads its own multiples most evenly.
const goldenShare = 618_034

// keepPredators holds a shared map's predators to its settings. They never leave,
// so a draw at the start would decide the danger for the whole of a run. Where the
// settings ask for 1.3 hungry ones, there are two for 0.3 of the time and otherwise one.
func (w *World) keepPredators() {
	for turn, species := range [...]Species{GroundPredatorAnimal, AirPredatorAnimal} {
		usual := w.rules.species[species].first
		if usual == 0 {
			continue
		}
		for int64(w.animalCounts[species])*One < usual {
			w.spawn(species, w.grid.Anywhere(&w.animalRandom), anyDirection(&w.animalRandom))
		}
		phase := (int64(w.now/regroupSteps)%One*goldenShare + int64(turn)*One/2) % One
		w.makeHungry(species, int((usual*hungryShare/One+phase)/One))
	}
}

// makeHungry changes as few of a species as it takes for so many to be hungry.
func (w *World) makeHungry(species Species, wanted int) {
	for i := range w.animals {
		if a := &w.animals[i]; a.Species == species && a.Eager {
			wanted--
		}
	}
	for i := 0; wanted != 0 && i < len(w.animals); i++ {
		switch a := &w.animals[i]; {
		case a.Species != species:
		case wanted > 0 && !a.Eager:
			a.Eager, wanted = true, wanted-1
		case wanted < 0 && a.Eager:
			a.Eager, wanted = false, wanted+1
		}
	}
}
