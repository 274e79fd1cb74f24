package creature

import (
	"strings"

	"savannah/genome/names"
)

// Lesion silences a lobe for the rest of the creature's life.
func (c *Creature) Lesion(lobeName string) error {
	lobe, err := names.Of(c.genome).ParseLobe(strings.ToLower(lobeName))
	if err == nil && int(lobe) < c.brain.Lobes() {
		c.brain.Lesion(int(lobe))
	}
	return err
}
