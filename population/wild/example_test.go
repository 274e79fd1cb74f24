package wild_test

import (
	"fmt"
	"log"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

func ExampleRun() {
	settings := population.SettingsFor(world.Standard())
	settings.Population = 20
	run, err := wild.New(population.Plan{By: population.ByNature, Seed: 1, Settings: settings, Founders: []*genome.Genome{creature.Founder()}}, 0)
	if err != nil {
		log.Fatal(err)
	}
	defer run.Close()
	for p := run.Progress(); p.Births == 0 && !p.Extinct; p = run.Progress() {
		run.Step()
	}
	first := run.Member(21)
	fmt.Println(first.Origin, "in generation", first.Generation)
	// Output: hatched in generation 1
}
