package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"savannah/population"
	"savannah/saves/runs"
)

// speciesResult is what breed says of the living species. A run by trial has none.
type speciesResult struct {
	Species      []livingSpecies `json:"species"`
	CrossMatings float64         `json:"cross_matings"`
}

type livingSpecies struct {
	Name       string          `json:"name"`
	Population int             `json:"population"`
	Since      int             `json:"since"`
	Diet       population.Diet `json:"diet"`
}

func surveySpecies(folder *runs.Folder) (speciesResult, error) {
	r := speciesResult{Species: []livingSpecies{}}
	survey, err := folder.Survey()
	r.CrossMatings = survey.CrossMatings()
	for _, count := range survey.Headcounts {
		s := survey.Species[count.Species]
		first, _ := folder.History.Life(s.Creature) // a history that was lost and begun again may lack it
		r.Species = append(r.Species, livingSpecies{s.Name, count.Population, first.Generation, count.Diet()})
	}
	slices.SortStableFunc(r.Species, func(a, b livingSpecies) int { return cmp.Compare(b.Population, a.Population) })
	return r, err
}

// describe gives a line to each of the commonest species, if there is more than one.
func (r speciesResult) describe(w *strings.Builder) {
	const mostShown = 6
	if len(r.Species) < 2 {
		return
	}
	fmt.Fprintf(w, "%d species live there, and %.0f%% of recent matings were between two of them.\n", len(r.Species), 100*r.CrossMatings)
	for _, s := range r.Species[:min(len(r.Species), mostShown)] {
		d := s.Diet
		fmt.Fprintf(w, "  %s: %d since generation %d, on %.0f%% cereal, %.0f%% fruit, %.0f%% prey, %.0f%% carrion and %.0f%% kills.\n",
			s.Name, s.Population, s.Since, 100*d.Cereal, 100*d.Fruit, 100*d.Prey, 100*d.Carrion, 100*d.Kills)
	}
}
