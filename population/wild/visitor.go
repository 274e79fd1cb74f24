package wild

import (
	"fmt"
	"slices"

	"savannah/baseline"
	"savannah/population"
	"savannah/world"
)

// Visitor is a hand-built mind that lives among the creatures but cannot mate
// with them. It is in no census.
type Visitor struct {
	Body     world.ID `msgpack:"Body"`
	Baseline string   `msgpack:"Baseline"`
	Seed     uint64   `msgpack:"Seed"`
	// Sensed is filled in only in a saved run. A baseline has no saved form, so
	// it is restored by showing it all that it has sensed, which one life bounds.
	Sensed []world.Senses `msgpack:"Sensed"`
}

const visitorBreed = 3

// visitingMind is a baseline that remembers its senses.
type visitingMind struct {
	baseline world.Mind
	sensed   []world.Senses
}

func (m *visitingMind) Act(s *world.Senses) world.Action {
	m.sensed = append(m.sensed, *s)
	return m.baseline.Act(s)
}

func (v *Visitor) mind() (*visitingMind, error) {
	maker, err := baseline.Named(v.Baseline)
	if err != nil {
		return nil, err
	}
	m := &visitingMind{maker(v.Seed), make([]world.Senses, 0, world.LifeSteps)}
	for _, senses := range v.Sensed {
		m.Act(&senses)
	}
	return m, nil
}

// Invite adds a Visitor, by a name that baseline.Named knows, and returns its body.
func (w *Run) Invite(name string) (world.ID, error) {
	v := Visitor{Baseline: name, Seed: w.plan.Seed + uint64(w.now())}
	mind, err := v.mind()
	if err != nil {
		return 0, err
	}
	body := world.NewBody(world.Male, 0)
	body.Stock = visitorBreed
	if v.Body, err = w.world.Add(body, mind); err != nil {
		return 0, fmt.Errorf("inviting %s: %w", name, err)
	}
	w.totals.Visitors = append(w.totals.Visitors, v)
	w.recordInput(population.Input{Visitor: name})
	return v.Body, nil
}

// Visitors are the hand-built minds that are alive.
func (w *Run) Visitors() []Visitor { return w.totals.Visitors }

// Unwrap gives the baseline behind a visitor's mind, and any other mind as it is.
func Unwrap(mind world.Mind) world.Mind {
	if visiting, ok := mind.(*visitingMind); ok {
		return visiting.baseline
	}
	return mind
}

func (w *Run) savedVisitors() []Visitor {
	saved := slices.Clone(w.totals.Visitors)
	for i, v := range saved {
		saved[i].Sensed = w.world.Mind(v.Body).(*visitingMind).sensed
	}
	return saved
}
