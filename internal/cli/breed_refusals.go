package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/population"
	"savannah/population/selection"
)

// checkFlagsSuit refuses the flags that would do nothing for a kind of run.
func checkFlagsSuit(cmd *cobra.Command, plan population.Plan) error {
	_, byProgram := selection.Program(plan.Select)
	switch given, islands := cmd.Flags().Changed, plan.Islands.Count > 0; {
	case byProgram && islands:
		return usagef("islands run no program of yours, since they may be on other machines; give --select a built-in measure")
	case byProgram && cmd.Flags().Lookup("select") == nil:
		return usagef("this run selects by a program, which only breed runs; 'savannah export' takes a creature out of it to play with")
	case byProgram && !given("select"):
		return usagef("this run selects by a program, which is run only when you name it; if you trust it, add --select %.200q", plan.Select)
	case plan.By == population.ByTrial && given("days"):
		return usagef("breeding by trial has no days; stop it with --generations or --for")
	case !islands && (given("migrants") || given("migrate-every")):
		return usagef("--migrants and --migrate-every need --islands of 2 or more")
	case !islands && plan.By == population.ByNature && given("nats"):
		return usagef("one savannah cannot be shared among workers; give --nats with --islands N or --by trial")
	}
	return nil
}

// checkSettingsSuit refuses the settings that would do nothing for a kind of run.
func (o *runOptions) checkSettingsSuit(plan population.Plan) error {
	if plan.By == population.ByTrial {
		return refuseUnused(o.world, "breeding by trial", plan.Settings.UnusedAlone())
	}
	return refuseUnused(o.world, "a shared savannah", plan.Settings.UnusedShared())
}

// contradictions describes a run wherever the command line asks for something else, its --world apart.
func (o *runOptions) contradictions(cmd *cobra.Command, asked, run population.Plan, filesGiven bool) (found []string) {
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
	check("select", asked.Select == run.Select, strconv.Quote(cmp.Or(run.Select.String(), "left out")))
	if filesGiven && !slices.EqualFunc(asked.Founders, run.Founders, func(a, b *genome.Genome) bool { return a.ID() == b.ID() }) {
		found = append(found, "other founders ('savannah adopt' adds a creature to it)")
	}
	return found
}
