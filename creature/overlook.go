package creature

import (
	"slices"

	"savannah/world"
)

// overlookSteps is how long a creature overlooks things of one kind and colour once it has willed to.
const overlookSteps = 24

// overlooked holds, for each coloured kind of thing and each colour, the steps for which it is still overlooked.
type overlooked [len(colouredNouns) * colourCount]uint8

// overlook starts overlooking things like the one attended to, so that others can be noticed.
func (c *Creature) overlook(s *world.Senses, attended sighting) {
	if kind, colour := slices.Index(colouredNouns[:], attended.noun), attended.colour(s); kind >= 0 && colour != world.NoColour {
		c.condition.Overlooked[kind*colourCount+int(colour)-1] = overlookSteps
	}
}

// noticed is the senses without what the creature overlooks. It is good until the next call.
func (c *Creature) noticed(s *world.Senses) *world.Senses {
	if c.condition.Overlooked == (overlooked{}) {
		return s
	}
	c.partial = *s
	for kind, noun := range colouredNouns {
		steps := [colourCount]uint8(c.condition.Overlooked[kind*colourCount:])
		if steps == [colourCount]uint8{} {
			continue
		}
		for _, field := range things[noun].fields {
			c.partial.HideColours(field, func(colour world.Colour) bool { return steps[colour-1] > 0 })
		}
	}
	return &c.partial
}

func (o *overlooked) countDown() {
	if *o != (overlooked{}) {
		for i, steps := range o {
			o[i] = max(steps, 1) - 1
		}
	}
}
