package population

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

const visitorStock = 3

// Invite adds a Visitor, by a name that baseline.Named knows, and returns its body.
func (w *Wild) Invite(name string) (world.ID, error) {
	maker, err := baseline.Named(name)
	if err != nil {
		return 0, err
	}
	body := world.NewBody(world.Male, 0)
	body.Stock = visitorStock
	id, err := w.world.Add(body, maker(w.plan.Seed+uint64(w.now())))
	if err != nil {
		return 0, fmt.Errorf("inviting %s: %w", name, err)
	}
	w.ledger.Visitors = append(w.ledger.Visitors, Visitor{id, name})
	return id, nil
}

// Visitors are the hand-built minds that are alive.
func (w *Wild) Visitors() []Visitor { return w.ledger.Visitors }
