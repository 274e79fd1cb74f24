package experiment

import (
	"fmt"

	"savannah/population"
	"savannah/population/trial"
)

func tunedFreeFlow(lab *laboratory) error {
	settings := trial.DefaultSettings()
	settings.Seed = lab.Seed
	tuning, err := trial.NewTuning(settings)
	if err != nil {
		return err
	}
	err = lab.breedAndRecord("Matings in a life: the brood", func() (population.Estimate, error) {
		brood, err := tuning.Breed(lab.ctx, lab.runner)
		return brood.Matings, err
	})
	if err != nil {
		return err
	}
	lab.Mind = tuning.Best()
	lives, err := lab.score(settings.World, baselines(lab.Mind, "free-flow")...)
	if err != nil {
		return err
	}
	tuned, plain := population.Matings.Each(lives[0]), population.Matings.Each(lives[1])
	final := Table{Title: "Matings in a life: fresh seeds", Varied: "weights", Conditions: []string{"tuned", "as built"}, decimals: 2}
	final.add("standard", tuned, plain)
	lab.Tables = append(lab.Tables, final)
	lab.judge(fmt.Sprintf("Selection over %d lives improves on the weights as built.", tuning.Lives), 2, contrast{"less free-flow", tuned, plain})
	return nil
}
