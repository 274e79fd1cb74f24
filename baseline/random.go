package baseline

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// random is the floor: any of the thesis's 35 actions, with equal chance.
type random struct{ basic.Walker }

func newRandom(seed uint64) world.Mind { return random{basic.NewWalker(seed)} }

func (r random) Act(*world.Senses) world.Action { return world.Action(r.IntN(world.ThesisActions)) }
