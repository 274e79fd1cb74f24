package biochem

import (
	"fmt"
	"slices"
)

// Clone returns a chemistry that will behave just as c would, joined to the
// loci of another body.
func (c *Chemistry) Clone(body Body) *Chemistry {
	twin := *c
	twin.bind(body)
	return &twin
}

// State is all that a chemistry holds beyond its genes.
type State struct {
	Tick   uint32  `msgpack:"Tick"`
	Levels []uint8 `msgpack:"Levels"`
}

// State returns a copy of the chemistry's state.
func (c *Chemistry) State() State { return State{Tick: c.tick, Levels: slices.Clone(c.Levels[:])} }

// Restore puts a state into a chemistry that has expressed the same stages of
// the same genes. On an error the chemistry is unchanged.
func (c *Chemistry) Restore(s State) error {
	if len(s.Levels) != len(c.Levels) {
		return fmt.Errorf("the saved chemistry has %d chemicals, not %d", len(s.Levels), len(c.Levels))
	}
	c.tick, c.Levels = s.Tick, [256]uint8(s.Levels)
	return nil
}
