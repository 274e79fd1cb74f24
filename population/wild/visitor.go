package wild

import (
	"fmt"

	"savannah/baseline"
	"savannah/world"
)

// Visitor is a hand-built mind that lives among the creatures but cannot mate
// with them. It is in no census, and it starts afresh when a run is resumed.
type Visitor struct {
	Body     world.ID `msgpack:"Body"`
	Baseline string   `msgpack:"Baseline"`
}

const visitorBreed = 3

// Invite adds a Visitor, by a name that baseline.Named knows, and returns its body.
func (w *Run) Invite(name string) (world.ID, error) {
	maker, err := baseline.Named(name)
	if err != nil {
		return 0, err
	}
	body := world.NewBody(world.Male, 0)
	body.Stock = visitorBreed
	id, err := w.world.Add(body, maker(w.plan.Seed+uint64(w.now())))
	if err != nil {
		return 0, fmt.Errorf("inviting %s: %w", name, err)
	}
	w.totals.Visitors = append(w.totals.Visitors, Visitor{id, name})
	return id, nil
}

// Visitors are the hand-built minds that are alive.
func (w *Run) Visitors() []Visitor { return w.totals.Visitors }
