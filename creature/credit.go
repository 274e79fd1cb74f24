package creature

// recentSteps is how long a deed's dendrites stay susceptible enough to matter.
const recentSteps = 16

// recentDeed is the latest deed, and so the most susceptible, unless it is stale.
func (c *Creature) recentDeed() Deed {
	if c.condition.Age-c.condition.LastDeedAge > recentSteps {
		return Deed{}
	}
	return c.condition.LastDeed
}

// Credit is the deed that took most of the credit for the last pet or slap.
// Its verb is Idle if the creature had done nothing in particular.
func (c *Creature) Credit() Deed { return c.condition.Credit }
