package programs_test

import (
	"context"
	"fmt"
	"testing"

	"savannah/population"
	"savannah/population/programs"
)

func Example() {
	settings := programs.DefaultSettings()
	settings.Population, settings.Generations, settings.Lives = 60, 8, 2
	var means []float64
	best, err := settings.Evolve(context.Background(), population.Runner{}, func(g programs.Generation) {
		means = append(means, g.Fitness.Mean)
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(means[len(means)-1] > 2*means[0], best.Size() > 1)
	// Output: true true
}

func TestWorkersChangeNothingAndTheSeedDoes(t *testing.T) {
	evolve := func(seed uint64, workers int) string {
		settings := programs.DefaultSettings()
		settings.Seed, settings.Population, settings.Generations, settings.Lives = seed, 12, 3, 1
		best, err := settings.Evolve(t.Context(), population.Runner{Workers: workers}, func(programs.Generation) {})
		if err != nil {
			t.Fatal(err)
		}
		return best.Name()
	}
	if one := evolve(1, 1); one != evolve(1, 3) || one == evolve(2, 1) {
		t.Error("the result should depend on the seed alone")
	}
}
