package runs_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves/runs"
	"savannah/world"
)

func ExampleFolder() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	dir, err := os.MkdirTemp("", "run")
	check(err)
	plan := population.Plan{By: population.ByNature, Settings: population.SettingsFor(world.Standard()), Founders: []*genome.Genome{creature.Founder()}}
	plan.Settings.Population = 4
	folder, err := runs.Create(dir, plan, 0)
	check(err)
	for folder.Run.Progress().Days < 1 {
		check(folder.Run.Advance(context.Background()))
	}
	check(errors.Join(folder.Save(), folder.Close()))

	run, err := runs.Read(dir, 0)
	check(err)
	first, err := run.History.Life(1)
	fmt.Println("day", run.Run.Progress().Days, first.Origin)
	check(errors.Join(err, run.Close(), os.RemoveAll(dir)))
	// Output: day 1 founder
}
