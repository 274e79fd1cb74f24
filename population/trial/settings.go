package trial

import (
	"fmt"

	"savannah/world"
)

// Settings is what a breeder is asked to do.
type Settings struct {
	World world.Settings `msgpack:"World"`
	Seed  uint64         `msgpack:"Seed"`
	Brood int            `msgpack:"Brood"` // genomes in a generation
	Lives int            `msgpack:"Lives"` // for each of them

	NoLearning bool `msgpack:"NoLearning"` // in every life of a genome
}

// The limits of Settings.
const (
	LeastBrood = 4
	MostBrood  = 100_000
	MostLives  = 1000
)

// DefaultSettings breeds for the benchmark world.
func DefaultSettings() Settings { return Settings{World: world.Standard(), Brood: 200, Lives: 2} }

// Validate checks the limits.
func (s Settings) Validate() error {
	switch {
	case s.Brood < LeastBrood || s.Brood > MostBrood:
		return fmt.Errorf("breeding by trial needs a population from %d to %d, not %d", LeastBrood, MostBrood, s.Brood)
	case s.Lives < 1 || s.Lives > MostLives:
		return fmt.Errorf("each genome needs from 1 to %d lives, not %d", MostLives, s.Lives)
	}
	return nil
}
