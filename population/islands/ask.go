package islands

import (
	"cmp"
	"slices"

	"savannah/population"
	"savannah/population/wild"
)

// LivingSpecies lists the species that are on any island.
func (r *Run) LivingSpecies() ([]population.Species, error) {
	all, err := askEach(r, (*wild.Run).LivingSpecies)
	slices.SortFunc(all, func(a, b population.Species) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(all), err
}

// Forebears are those of every island.
func (r *Run) Forebears() ([]population.Profile, error) { return askEach(r, (*wild.Run).Forebears) }

// askEach brings each island to life in turn, and gathers their answers.
func askEach[T any](r *Run, ask func(*wild.Run) []T) (all []T, err error) {
	for i, island := range r.state.Islands {
		if len(island.State) == 0 {
			continue
		}
		job := r.job(i, 0)
		w, err := job.open(0)
		if err != nil {
			return nil, err
		}
		all = append(all, ask(w)...)
		w.Close()
	}
	return all, nil
}
