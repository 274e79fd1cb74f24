package creature

import "savannah/internal/cache"

// Footprint lists the memory that a step uses, for a world too crowded for it to stay in the cache.
func (c *Creature) Footprint(f *cache.Footprint) {
	bound := &c.expressed.bound
	f.Add(cache.OfOne(c), cache.Of(c.states), cache.Of(c.outputs), cache.Of(bound.senses), cache.Of(bound.inner), cache.Of(bound.actions), cache.Of(bound.wills))
	f.Add(cache.Of(c.expressed.stimuli))
	c.chemistry.Footprint(f)
	c.brain.Footprint(f)
}
