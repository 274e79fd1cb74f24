package islands

import (
	"cmp"
	"slices"

	"savannah/population"
)

// LivingSpecies lists the species that are on any island. It brings each island to life to ask.
func (r *Run) LivingSpecies() (all []population.Species, err error) {
	for i, island := range r.state.Islands {
		if len(island.State) == 0 {
			continue
		}
		job := r.job(i, 0)
		w, err := job.open(0)
		if err != nil {
			return nil, err
		}
		all = append(all, w.LivingSpecies()...)
		w.Close()
	}
	slices.SortFunc(all, func(a, b population.Species) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(all), nil
}
