package population

import (
	"errors"

	"savannah/genome"
	"savannah/world"
)

// The number of creatures that a map is sized for unless told otherwise.
const (
	DefaultPopulation = 200
	PlainsPopulation  = 600 // a food web needs more
)

// Settings are all that a settings file holds.
type Settings struct {
	World world.Settings `msgpack:"World"` // in its lone form
	Heredity
	// Population is the number of founders, and of creatures that the map is sized for.
	Population int `msgpack:"Population"`
	// Schedule changes some of the above for some of a run's days; see On.
	Schedule []Period `msgpack:"Schedule,omitempty"`
}

// Heredity sets how genomes change and are told apart.
type Heredity struct {
	SpeciesDistance float64      `msgpack:"SpeciesDistance" toml:"species-distance" comment:"a new species differs from the others in at least this share of its genes"`
	Mutation        genome.Rates `msgpack:"Mutation" toml:"mutation" comment:"Errors in copying genes"`
}

// SettingsFor returns the default settings for a world in its lone form.
func SettingsFor(w world.Settings) Settings {
	population := DefaultPopulation
	if w.Habitat == "plains" {
		population = PlainsPopulation
	}
	return Settings{World: w, Population: population, Heredity: Heredity{
		SpeciesDistance: 0.15,
		Mutation:        genome.Rates{Point: 0.0001, Weight: 0.005, Slip: 0.01, Trait: 0.04},
	}}
}

// Validate returns a world.SettingError for each setting outside its limits, or else any PeriodError.
func (s Settings) Validate() error { return s.validate(s) }

// validate is Validate for a run whose map was laid out by other settings.
func (s Settings) validate(laidOut Settings) error {
	var problems []error
	for _, limit := range []world.SettingError{
		{Key: "population", Value: float64(s.Population), Low: 1, High: world.MaxPopulation},
		{Key: "species-distance", Value: s.SpeciesDistance, Low: 0.01, High: 1},
		{Key: "mutation.point", Value: s.Mutation.Point, High: 1},
		{Key: "mutation.weight", Value: s.Mutation.Weight, High: 1},
		{Key: "mutation.slip", Value: s.Mutation.Slip, High: 1},
		{Key: "mutation.trait", Value: s.Mutation.Trait, High: 1},
	} {
		if within := limit.Value >= limit.Low && limit.Value <= limit.High; !within { // NaN is not within
			problems = append(problems, &limit)
		}
	}
	if err := errors.Join(append(problems, s.World.Validate())...); err != nil {
		return err
	}
	if err := s.World.Shared(s.Population).Validate(); err != nil {
		return err
	}
	return s.validateSchedule(laidOut)
}
