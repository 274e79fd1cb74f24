package creature

import "savannah/internal/cache"

// Footprint lists the memory that a step uses, for a world too crowded for it to stay in the cache.
func (c *Creature) Footprint(f *cache.Footprint) {
	bound := &c.expressed.bound
	f.Add(cache.OfOne(&c.genome), cache.OfOne(&c.expressed), cache.OfOne(&c.condition), cache.OfOne(&c.outputs))
	f.Add(cache.Of(c.states), cache.Of(c.outputs), cache.Of(bound.senses), cache.Of(bound.inner), cache.Of(bound.actions), cache.Of(bound.wills))
	f.Add(cache.Of(c.expressed.stimuli))
	c.chemistry.Footprint(f)
	c.brain.Footprint(f)
}

// FetchDuringAct has the next Act ask for another creature's memory as it goes.
func (c *Creature) FetchDuringAct(spans []cache.Span) { c.brain.FetchDuringTick(spans) }
