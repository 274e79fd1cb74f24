package world

// forager is a plain mind for tests: it keeps itself alive for some days and
// mates when it can.
type forager struct{}

func strongest(s *Senses, fields ...Field) (best Direction, level uint8) {
	for _, f := range fields {
		for d := range Direction(Directions) {
			if l := s.Levels[f.Toward(d)]; l > level && passable(s, d) {
				best, level = d, l
			}
		}
		if level > 20 {
			break
		}
	}
	return best, level
}

func passable(s *Senses, d Direction) bool {
	return max(s.Levels[Hazard.Toward(d)], s.Levels[Bystander.Toward(d)], s.Levels[Edge.Toward(d)]) <= TwoOff
}

func seek(s *Senses, fields ...Field) Action {
	if d, level := strongest(s, fields...); level > 0 {
		return Move.Toward(d)
	}
	// The noise in the body's own senses serves as a die.
	die := int(s.Levels[Fat]) + int(s.Levels[Hydration]) + int(s.Levels[Health])
	d, _ := strongest(s, Heading)
	if die%5 == 0 {
		d = d.Turn(1)
	}
	for i := 0; i < Directions && !passable(s, d); i++ {
		d = d.Turn(3)
	}
	return Move.Toward(d)
}

func (forager) Act(s *Senses) Action {
	l := &s.Levels
	food, full := min(l[Fat], l[Carbohydrate], l[Protein]), max(l[Fat], l[Carbohydrate], l[Protein]) > 165
	hungry, threatened := food < 80 || food < 120 && !full, l[SincePredator] < 8
	switch {
	case l[Den.Here()] > 0 && (l[Nightfall] > 170 || threatened):
		return Sleep
	case threatened && l[Shelter.Here()] > 120:
		return Freeze
	case l[Courted] > 0:
		return Mate
	case l[Darkness] == 255 && l[RecalledDen.Here()] > 0:
		return Sleep
	case int(l[Nightfall])+int(l[DenDistance])/2 > 215:
		return seek(s, Den, RecalledDen)
	case l[Bystander.Here()] > 0:
		return seek(s)
	case l[Water.Here()] > 10 && l[Hydration] < 170:
		return Drink
	case l[Fruit.Here()] > 10 && hungry:
		return EatFruit
	case l[Cereal.Here()] > 10 && hungry:
		return EatCereal
	case l[Prey.Here()] > 10 && hungry:
		return Pounce
	case l[Partner.Here()] > 0 && l[Den.Here()] == 0 && l[Failed] == 0 && l[Pregnant] == 0 && l[Size] == 255:
		return Court
	case l[Hydration] < 100:
		return seek(s, Water, RecalledWater)
	case food < 100 && hungry:
		return seek(s, Fruit, Cereal, RecalledFruit, RecalledCereal)
	case l[Cleanliness] < 200 && l[Den.Here()] == 0:
		return Clean
	case l[SinceScan] > 60:
		return LookAround
	case l[DenDistance] > 100:
		return seek(s, RecalledDen)
	case l[Pregnant] == 0 && l[Size] == 255:
		return seek(s, Partner)
	}
	return seek(s)
}
