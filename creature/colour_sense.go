package creature

import "savannah/world"

// colouredNouns are the things whose colour a creature senses, in the order of their senses.
var colouredNouns = [...]Noun{Fruit, Cereal, Toy, OtherCreature}

const colourCount = world.Colours

// senseColours sets, for each coloured kind of thing in sight, the sense of the
// colour of the one that the creature would attend to.
func (c *Creature) senseColours(s *world.Senses, levels []uint8) {
	seen := c.condition.RecentlySeen[c.condition.Age%uint32(len(c.condition.RecentlySeen))]
	for i, noun := range colouredNouns {
		if seen>>noun&1 == 0 {
			continue
		}
		if colour := locate(s, noun, c.condition.Heading).colour(s); colour != world.NoColour {
			levels[i*colourCount+int(colour)-1] = 255
		}
	}
}

// colour is that of the thing in the creature's own square, or else of the one that it faces.
func (found sighting) colour(s *world.Senses) world.Colour {
	colour := s.ColourHere(found.field)
	if found.here == 0 {
		colour = s.ColourToward(found.field, found.toward)
	}
	if !found.seen() {
		return world.NoColour
	}
	return colour
}
