package history

import (
	"database/sql/driver"
	"fmt"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/genome"
	"savannah/internal/packed"
	"savannah/population"
)

func packMutation(m *genome.Mutation) encoded {
	return func() (driver.Value, error) {
		if m == nil {
			return nil, nil
		}
		return msgpack.Marshal(m)
	}
}

// Sweeps returns the sweeps that have ended, in the order in which they did.
func (h *History) Sweeps() (all []population.Sweep, err error) {
	var (
		s        population.Sweep
		mutation []byte
	)
	err = h.query(fmt.Sprintf(`SELECT creature, gene, change, arose, half, ended, share, ageing,
		carriers, carrier_steps, carrier_offspring, others, other_steps, other_offspring, mutation
		FROM sweeps WHERE row <= %d ORDER BY row`, h.lengths["sweeps"]),
		func() (err error) {
			if s.Mutation = nil; mutation != nil {
				s.Mutation = new(genome.Mutation)
				err = packed.Decode(mutation, s.Mutation)
			}
			all = append(all, s)
			return err
		},
		&s.Creature, &s.Gene, &s.Words, &s.Arose, &s.Half, &s.Seen, &s.Share, &s.Ageing,
		&s.Carriers.Count, &s.Carriers.Steps, &s.Carriers.Offspring, &s.Others.Count, &s.Others.Steps, &s.Others.Offspring, &mutation)
	return all, err
}
