package baseline

import "savannah/world"

// random is the floor: any of the thesis's 35 actions, with equal chance.
type random struct{ walker }

func (r random) Act(*world.Senses) world.Action { return world.Action(r.IntN(world.ThesisActions)) }
