package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
)

// runOptions name a run's folder, and say what to start there if it is new.
type runOptions struct {
	out, by, world string
	population     int // 0 for the world's own
	seed           uint64
	noLearning     bool
	selection      population.Selection
	workers        int
	islands        population.Islands
	alter          func(*population.Plan) // if set, has the last word on a new run
}

// open starts the run that the command line describes, or continues the one in its folder.
func (o *runOptions) open(cmd *cobra.Command, files []string) (*runs.Folder, error) {
	plan, err := o.plan(cmd, files)
	if err != nil {
		return nil, err
	}
	if !saves.IsRun(o.out) {
		if err := cmp.Or(checkFlagsSuit(cmd, plan), o.checkSettingsSuit(plan)); err != nil {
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
	found := o.contradictions(cmd, plan, folder.Plan(), len(files) > 0)
	asPets := plan.Settings // play adds to the garden's settings unasked
	asPets.World.Life = asPets.World.Life.ForPets()
	if cmd.Flags().Changed("world") && !folder.Agrees(plan.Settings) && !folder.Agrees(asPets) {
		found = append(found, fmt.Sprintf("--world settings other than these (named %q)", folder.Plan().Settings.World.Name))
	}
	if len(found) > 0 {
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

func (o *runOptions) plan(cmd *cobra.Command, files []string) (plan population.Plan, err error) {
	if !slices.Contains(population.Methods(), o.by) {
		return plan, usagef("--by is %q; choose %s", o.by, strings.Join(population.Methods(), " or "))
	}
	plan.By, plan.Seed, plan.NoLearning = population.Method(o.by), o.seed, o.noLearning
	plan.Select = o.selection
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
	plan.FounderNames = breeding.FounderNames(files)
	if o.alter != nil {
		o.alter(&plan)
	}
	if err := breeding.Check(plan); err != nil {
		return plan, usageError{err}
	}
	return plan, nil
}
