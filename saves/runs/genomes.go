package runs

import (
	"cmp"
	"fmt"
	"slices"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
)

// KeptSince says in a sentence from when a run has everyone's genome and can be
// gone back to. It is "" if that is so from its start.
func (s *Snapshot) KeptSince() string {
	if s.saved.KeptSince == "" {
		return ""
	}
	return fmt.Sprintf("This run keeps every genome, and can be gone back to, only from its save after %s; before that it was bred by 0.1.0 or lost its history", s.saved.KeptSince)
}

// keepGenomes starts a history that has no genomes off with those that later ones will be differences from.
func (f *Folder) keepGenomes() (err error) {
	if f.History.KeepsGenomes() {
		return nil
	}
	var known []population.Profile
	switch run := f.Run.(type) {
	case *wild.Run:
		known = run.Forebears()
	case *islands.Run:
		if known, err = run.Forebears(); err != nil {
			return err
		}
	}
	known = append(known, f.Run.Standings().Champions...)
	slices.SortFunc(known, func(a, b population.Profile) int { return cmp.Compare(a.ID, b.ID) })
	return f.History.AddGenomes(slices.CompactFunc(known, func(a, b population.Profile) bool { return a.ID == b.ID }))
}
