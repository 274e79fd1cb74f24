package experiment

import (
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/population"
	"savannah/population/trial"
)

// valleyPopulation is the genomes in a generation, as breed's --population.
const valleyPopulation = 40

func valleyBreeding(lab *laboratory) error {
	settings := trial.DefaultSettings()
	settings.World, settings.Seed, settings.Brood = *lab.valley, lab.Seed, valleyPopulation
	breeder, err := trial.New(settings, creature.Founder())
	if err != nil {
		return err
	}
	err = lab.breedAndRecord("Life span, in days: the brood", func() (population.Estimate, error) {
		generation, err := breeder.Breed(lab.ctx, lab.runner)
		return generation.Brood.Lifespan, err
	})
	if err != nil {
		return err
	}
	rivals := hoMinds[:voting+1]
	minds := append(baselines(rivals...), population.GenomeCandidate(creature.Founder()), population.GenomeCandidate(breeder.Champion))
	lives, err := lab.score(*lab.valley, minds...)
	if err != nil {
		return err
	}
	final := Table{Title: "Life span, in days: fresh seeds", Varied: "mind", Conditions: []string{"valley"}, decimals: 2}
	bred := population.Lifespan.Each(lives[len(lives)-1])
	var contrasts []contrast
	for i, name := range append(slices.Clone(rivals), "founder") {
		days := population.Lifespan.Each(lives[i])
		final.add(name, days)
		contrasts = append(contrasts, contrast{"less " + name, bred, days})
	}
	final.add("bred", bred)
	lab.Tables = append(lab.Tables, final)
	lab.judge("A population bred in the valley outlives all three of Ho's architectures.", 2, contrasts[:len(rivals)]...)
	lab.judge("It outlives its founder.", 2, contrasts[len(rivals)])
	return nil
}

// breedAndRecord breeds for the laboratory's generations, and enters the curve.
func (lab *laboratory) breedAndRecord(title string, breed func() (population.Estimate, error)) error {
	curve := Table{Title: title, Varied: "generation", Series: []Series{{Name: "brood"}}, decimals: 2, ordered: true}
	for generation := 1; generation <= lab.generations; generation++ {
		score, err := breed()
		if err != nil {
			return err
		}
		if brood := &curve.Series[0]; lab.showsGeneration(generation) {
			curve.Conditions, brood.Values = append(curve.Conditions, fmt.Sprint(generation)), append(brood.Values, valueOf(score))
		}
	}
	lab.Tables = append(lab.Tables, curve)
	return nil
}
