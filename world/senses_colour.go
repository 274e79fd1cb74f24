package world

// colouredFields are those whose things have colours. Each has nine more senses,
// such as "fruit-colour.n", whose level is the Colour of the thing that gave the
// field its level in that place.
var colouredFields = [...]Field{Fruit, Cereal, Toy, Creature, Partner}

// colourSenses is the first of those nine for each field, or 0.
var colourSenses = func() (first [FieldCount]Sense) {
	for i, f := range colouredFields {
		first[f] = firstColour + Sense(i*fieldWidth)
	}
	return first
}()

// Coloured reports whether the things in a field have colours.
func (f Field) Coloured() bool { return colourSenses[f] != 0 }

// ColourToward is the colour of what gives a field its level in one direction.
func (s *Senses) ColourToward(f Field, d Direction) Colour {
	if !f.Coloured() {
		return NoColour
	}
	if c := Colour(s.Levels[colourSenses[f]+Sense(d)]); c <= Purple {
		return c
	}
	return NoColour // made-up senses may hold any number
}

// ColourHere is the colour of what gives a field its level in the animal's own square.
func (s *Senses) ColourHere(f Field) Colour { return s.ColourToward(f, Directions) }

// SetColourToward is for making up senses by hand. It ignores a field without colours.
func (s *Senses) SetColourToward(f Field, d Direction, c Colour) {
	if f.Coloured() {
		s.Levels[colourSenses[f]+Sense(d)] = uint8(c)
	}
}

// SetColourHere is SetColourToward for the animal's own square.
func (s *Senses) SetColourHere(f Field, c Colour) { s.SetColourToward(f, Directions, c) }

// HideColours takes out of a field whatever has one of some colours, for a mind that means to ignore it.
func (s *Senses) HideColours(f Field, hidden func(Colour) bool) {
	for d := range Direction(Directions) {
		if c := s.ColourToward(f, d); c != NoColour && hidden(c) {
			s.Levels[f.Toward(d)] = 0
		}
	}
	if c := s.ColourHere(f); c != NoColour && hidden(c) {
		s.Levels[f.Here()] = 0
	}
}
