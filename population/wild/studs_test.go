package wild_test

import (
	"context"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
)

func TestSelectionChoosesTheParents(t *testing.T) {
	var stocks []*genome.Genome
	for _, blue := range []uint8{0, 255} {
		g, err := creature.Founder().WithLooks(genome.Looks{Colour: [3]uint8{128, 128, blue}})
		if err != nil {
			t.Fatal(err)
		}
		stocks = append(stocks, g)
	}
	blueness := func(_ context.Context, g *genome.Genome, sex genome.Sex) (float64, error) {
		return float64(g.Looks(sex).Colour[2]) / 255, nil
	}
	for least, want := range map[bool]float64{false: 1, true: 0} {
		plan := populationtest.Plan(20, stocks...)
		plan.Select = population.Selection{Measure: "blueness", Least: least}
		run, err := wild.New(plan, 1)
		if err != nil {
			t.Fatal(err)
		}
		defer run.Close()
		if err := run.Advance(t.Context()); err == nil || run.World().Now() != 0 {
			t.Errorf("a run without its judge went on: %v", err)
		}
		run.UseJudge(blueness)
		populationtest.Live(run, 8)
		var young []float64
		for _, m := range run.Members() {
			if merit, _ := blueness(t.Context(), m.Genome, m.Sex); population.DayOf(m.Born) > 4 { // earlier ones may be from before any founder was adult
				young = append(young, merit)
			}
		}
		if mean := population.NewEstimate(young).Mean; len(young) < 5 || max(mean-want, want-mean) > 0.2 {
			t.Errorf("selected for %v, the young measure %.2f", plan.Select, young)
		}
	}
}
