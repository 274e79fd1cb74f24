package creature

import "savannah/internal/cache"

// Warm brings what a step will read into the processor's cache, for a world
// too crowded for it to have stayed there.
func (c *Creature) Warm() {
	cache.WarmOne(c)
	cache.Warm(c.expressed.stimuli)
	cache.Warm(c.states)
	cache.Warm(c.outputs)
	cache.Warm(c.expressed.bound.senses)
	cache.Warm(c.expressed.bound.inner)
	cache.Warm(c.expressed.bound.actions)
	c.chemistry.Warm()
	c.brain.Warm()
}
