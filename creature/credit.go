package creature

// freshSteps is how long a deed's dendrites stay susceptible enough to matter.
const freshSteps = 16

// freshDeed is the latest deed, and so the most susceptible, unless it is stale.
func (c *Creature) freshDeed() Deed {
	if c.now.Age-c.now.LastDeedAge > freshSteps {
		return Deed{}
	}
	return c.now.LastDeed
}

// Credit is the deed that took most of the credit for the last pet or slap.
// Its verb is Idle if the creature had done nothing in particular.
func (c *Creature) Credit() Deed { return c.now.Credit }
