package population

import (
	"cmp"
	"errors"
	"slices"

	"savannah/genome"
)

// Method is a way of choosing parents.
type Method string

// The ways of breeding.
const (
	ByNature Method = "nature" // a population lives and mates in a shared savannah
	ByTrial  Method = "trial"  // genomes live lone lives, as in package trial
)

// Methods names the ways of breeding.
func Methods() []string { return []string{string(ByNature), string(ByTrial)} }

// Plan is all that decides the course of a run.
type Plan struct {
	By       Method   `msgpack:"By"`
	Seed     uint64   `msgpack:"Seed"`
	Settings Settings `msgpack:"Settings"`
	Islands  Islands  `msgpack:"Islands"`
	// StartSettings are those that laid out the map, if the run has since been given others.
	StartSettings *Settings `msgpack:"StartSettings,omitempty"`
	// NoLearning freezes every brain once it has dreamt its instincts, so that only genes adapt.
	NoLearning bool `msgpack:"NoLearning"`
	// Select, if set, takes the choice of parents from nature.
	Select Selection `msgpack:"Select"`
	// Empty hatches no first generation, and leaves the world to those that a player brings.
	Empty bool `msgpack:"Empty,omitempty"`
	// Founders share the first generation equally, in both sexes. The built-in
	// founder is stored like any other, so a run outlasts a change to it.
	Founders []*genome.Genome `msgpack:"Founders"`
	// FounderNames are what the user called them, if that is known. They change nothing.
	FounderNames []string `msgpack:"FounderNames,omitempty"`
}

// Validate says what, if anything, keeps a plan from being carried out.
func (p *Plan) Validate() error {
	if len(p.Founders) == 0 || slices.Contains(p.Founders, nil) {
		return errors.New("a run needs a genome to found it")
	}
	if p.By != ByNature && p.Islands != (Islands{}) {
		return errors.New("only breeding by nature has islands")
	}
	if p.By != ByNature && p.Select != (Selection{}) {
		return errors.New("breeding by trial selects for matings alone; breed by nature to select for anything else")
	}
	if p.By == ByTrial {
		return p.Settings.World.Validate() // no map is sized for the population
	}
	if err := p.Settings.validate(p.laidOut()); err != nil {
		return err
	}
	return p.Islands.validate(p.Settings)
}

// laidOut is the settings that made the run's map.
func (p *Plan) laidOut() Settings { return *cmp.Or(p.StartSettings, &p.Settings) }
