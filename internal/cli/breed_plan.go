package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/population"
	"savannah/population/trial"
	"savannah/saves"
	"savannah/saves/runs"
)

// runOptions name a run's folder, and say what to start there if it is new.
type runOptions struct {
	out, by, world string
	population     int // 0 for the world's own
	seed           uint64
	noLearning     bool
	workers        int
	islands        population.Islands
}

// open starts the run that the command line describes, or continues the one in its folder.
func (o *runOptions) open(cmd *cobra.Command, files []string) (*runs.Folder, error) {
	plan, err := o.plan(cmd, files)
	if err != nil {
		return nil, err
	}
	if !saves.IsRun(o.out) {
		if err := checkFlagsSuit(cmd, plan); err != nil {
			return nil, err
		}
		folder, err := runs.Create(o.out, plan, o.workers)
		if _, unusable := errors.AsType[*fs.PathError](err); unusable {
			err = fmt.Errorf("%w; give --out a folder that can be written in", err)
		}
		return folder, err
	}
	folder, err := runs.Open(o.out, o.workers)
	if err != nil {
		return nil, err
	}
	warn(cmd, folder.Warnings)
	if found := o.contradictions(cmd, plan, folder, len(files) > 0); len(found) > 0 {
		return nil, errors.Join(usagef("the run in %s was started with %s; leave that out to continue it, or choose another --out for a new run",
			o.out, strings.Join(found, " and ")), folder.Close())
	}
	if err := checkFlagsSuit(cmd, folder.Plan()); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	if progress := folder.Run.Progress(); folder.Plan().By == population.ByTrial {
		note(cmd, "Continuing the run in %s from generation %d.", o.out, progress.Generations)
	} else {
		note(cmd, "Continuing the run in %s from day %d.", o.out, progress.Days)
	}
	return folder, nil
}

// checkFlagsSuit refuses the flags that would do nothing for a kind of run.
func checkFlagsSuit(cmd *cobra.Command, plan population.Plan) error {
	switch given, islands := cmd.Flags().Changed, plan.Islands.Count > 0; {
	case plan.By == population.ByTrial && given("days"):
		return usagef("breeding by trial has no days; stop it with --generations or --for")
	case !islands && (given("migrants") || given("migrate-every")):
		return usagef("--migrants and --migrate-every need --islands of 2 or more")
	case !islands && plan.By == population.ByNature && given("nats"):
		return usagef("one savannah cannot be shared among workers; give --nats with --islands N or --by trial")
	}
	return nil
}

func (o *runOptions) plan(cmd *cobra.Command, files []string) (plan population.Plan, err error) {
	if !slices.Contains(population.Methods(), o.by) {
		return plan, usagef("--by is %q; choose %s", o.by, strings.Join(population.Methods(), " or "))
	}
	plan.By, plan.Seed, plan.NoLearning = population.Method(o.by), o.seed, o.noLearning
	if plan.Settings, err = saves.LoadSettings(o.world); err != nil {
		return plan, err
	}
	if o.population > 0 {
		plan.Settings.Population = o.population
	}
	if o.islands.Count > 1 {
		plan.Islands = o.islands
	}
	if len(files) == 0 {
		files = []string{"founder"}
	}
	if plan.Founders, err = loadGenomes(cmd, files); err != nil {
		return plan, err
	}
	if err := plan.Validate(); err != nil {
		return plan, usageError{err}
	}
	if plan.By == population.ByTrial {
		if _, err := trial.New(trial.SettingsOf(plan), plan.Founders...); err != nil {
			return plan, usageError{err}
		}
	} else if least := 2 * len(files); plan.Settings.Population < least {
		return plan, usagef("a male and a female of each genome need a --population of at least %d", least)
	}
	return plan, nil
}

// contradictions describes a run wherever the command line asks for something else.
func (o *runOptions) contradictions(cmd *cobra.Command, asked population.Plan, folder *runs.Folder, filesGiven bool) (found []string) {
	run := folder.Plan()
	check := func(flag string, agrees bool, was any) {
		if cmd.Flags().Changed(flag) && !agrees {
			found = append(found, fmt.Sprintf("--%s %v", flag, was))
		}
	}
	check("by", asked.By == run.By, run.By)
	check("seed", asked.Seed == run.Seed, run.Seed)
	check("population", asked.Settings.Population == run.Settings.Population, run.Settings.Population)
	check("islands", asked.Islands.Count == run.Islands.Count, max(run.Islands.Count, 1))
	if run.Islands.Count > 0 {
		check("migrate-every", o.islands.MigrateEvery == run.Islands.MigrateEvery, run.Islands.MigrateEvery)
		check("migrants", o.islands.Migrants == run.Islands.Migrants, run.Islands.Migrants)
	}
	if cmd.Flags().Changed("no-learning") && asked.NoLearning != run.NoLearning {
		found = append(found, fmt.Sprintf("--no-learning=%t", run.NoLearning))
	}
	check("world", folder.Agrees(asked.Settings),
		fmt.Sprintf("settings other than these (named %q)", run.Settings.World.Name))
	if filesGiven && !slices.EqualFunc(asked.Founders, run.Founders, func(a, b *genome.Genome) bool { return a.ID() == b.ID() }) {
		found = append(found, "other founders ('savannah adopt' adds a creature to it)")
	}
	return found
}
