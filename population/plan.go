package population

import (
	"errors"
	"slices"

	"savannah/genome"
)

// Method is a way of choosing parents.
type Method string

// ByNature lets a population live and mate in a shared savannah.
const ByNature Method = "nature"

// Methods names the ways of breeding.
func Methods() []string { return []string{string(ByNature)} }

// Plan is all that decides the course of a run.
type Plan struct {
	By       Method
	Seed     uint64
	Settings Settings
	// Founders share the first generation equally, in both sexes. The built-in
	// founder is stored like any other, so a run outlasts a change to it.
	Founders []*genome.Genome
}

// Validate says what, if anything, keeps a plan from being carried out.
func (p *Plan) Validate() error {
	if len(p.Founders) == 0 || slices.Contains(p.Founders, nil) {
		return errors.New("a run needs a genome to found it")
	}
	return p.Settings.Validate()
}
