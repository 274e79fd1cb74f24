package experiment

import (
	"fmt"
	"math/rand/v2"

	"savannah/baseline"
	"savannah/baseline/program"
	"savannah/population"
	"savannah/population/programs"
	"savannah/world"
)

// curvePoints is about how many generations a table shows.
const curvePoints = 6

func (lab *laboratory) showsGeneration(generation int) bool {
	return generation == 1 || generation == lab.generations || generation%max(1, lab.generations/(curvePoints-1)) == 0
}

func evolvedPrograms(lab *laboratory) error {
	settings := programs.DefaultSettings()
	settings.Seed, settings.Generations = lab.Seed, lab.generations
	curve := Table{Title: "Matings in a life: all of a generation", Varied: "generation", decimals: 2, ordered: true}
	var best []string
	for _, name := range []string{"evolution", "random search"} {
		series := Series{Name: name}
		curve.Conditions, settings.Blind = nil, len(best) > 0
		program, err := settings.Evolve(lab.ctx, lab.runner, func(g programs.Generation) {
			if lab.showsGeneration(g.Number) {
				curve.Conditions, series.Values = append(curve.Conditions, fmt.Sprint(g.Number)), append(series.Values, valueOf(g.Fitness))
			}
		})
		if err != nil {
			return err
		}
		curve.Series, best = append(curve.Series, series), append(best, program.Name())
	}
	lives, err := lab.score(settings.World, baselines(best...)...)
	if err != nil {
		return err
	}
	random, err := measureEachSeed(lab, func(seed uint64) (world.Life, error) {
		maker, err := baseline.Named(program.Random(rand.New(rand.NewPCG(seed, 0))).Name())
		if err != nil {
			return world.Life{}, err
		}
		return world.Live(settings.World, seed, maker(seed))
	})
	if err != nil {
		return err
	}
	evolved, searched, drawn := population.Matings.Each(lives[0]), population.Matings.Each(lives[1]), population.Matings.Each(random)
	final := Table{Title: "Matings in a life: fresh seeds", Varied: "program", Conditions: []string{"evolved", "best of search", "random"}, decimals: 2}
	final.add("standard", evolved, searched, drawn)
	lab.Tables = append(lab.Tables, curve, final)
	lab.judge("Evolved programs beat random ones.", 2,
		contrast{"less a random one", evolved, drawn}, contrast{"less the best of as many random ones", evolved, searched})
	return nil
}
