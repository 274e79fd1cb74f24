package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/internal/wording"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
)

// forkOptions start a run from another's past.
type forkOptions struct {
	from       string
	day        int
	leaveAlone bool
}

func (o *forkOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.from, "from", "", "start with the past of the run in `DIR`, which is not changed")
	suggest(cmd, "from", anyFolder)
	cmd.Flags().Var(between(&o.day, 0, many), "at-day", "with --from, go back to the end of this day (default its last save)")
	cmd.Flags().BoolVar(&o.leaveAlone, "leave-alone", false, "with --from, do not repeat the pets and adoptions that came after that day")
}

// openOrFork is open for a command line that may have --from.
func (o *breedOptions) openOrFork(cmd *cobra.Command, files []string) (*runs.Folder, error) {
	given := cmd.Flags().Changed
	if !given("at-day") {
		o.fork.day = runs.LastSave
	}
	switch {
	case !given("from") && (given("at-day") || given("leave-alone")):
		return nil, usagef("--at-day and --leave-alone need --from, with the folder of the run to go back in")
	case !given("from"):
		return o.open(cmd, files)
	case sameFolder(o.fork.from, o.out):
		return nil, usagef("--from leaves its run untouched, so give --out another folder for the new one")
	case !saves.IsRun(o.out):
		return o.startFork(cmd, files)
	}
	folder, err := o.open(cmd, files)
	if err != nil {
		return nil, err
	}
	if origin := folder.Origin(); origin == nil || origin.Day != o.fork.day || !sameFolder(origin.Dir, o.fork.from) {
		return nil, errors.Join(usagef("the run in %s was not started with that --from and --at-day; leave them out to continue it, or choose another --out for a new run", o.out), folder.Close())
	}
	return folder, nil
}

func sameFolder(a, b string) bool {
	one, err := os.Stat(a)
	other, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(one, other)
}

func (o *breedOptions) startFork(cmd *cobra.Command, files []string) (folder *runs.Folder, err error) {
	asked, err := o.plan(cmd, files)
	if err != nil {
		return nil, err
	}
	options := runs.ForkOptions{Day: o.fork.day, LeaveAlone: o.fork.leaveAlone, Workers: o.workers, Judge: breeding.ProgramJudge(o.selection, cmd.ErrOrStderr())}
	if cmd.Flags().Changed("world") {
		options.Settings = &asked.Settings
	}
	err = readRun(cmd, []string{o.fork.from}, o.workers, func(first *runs.Snapshot) error {
		if found := o.contradictions(cmd, asked, first.Plan(), len(files) > 0); len(found) > 0 {
			return usagef("the run in %s was started with %s; a new run from it can differ only in --world", first.Dir, strings.Join(found, " and "))
		}
		if err := errors.Join(checkFlagsSuit(cmd, first.Plan()), refuseUnused(o.world, "a shared savannah", asked.Settings.UnusedShared())); err != nil {
			return err
		}
		if day := max(o.fork.day, 0); cmd.Flags().Changed("days") && o.days < day {
			return usagef("--days counts from the first run's start, so it must be at least %d", day)
		}
		status := startStatus(cmd, first.Run.Progress())
		options.Progress = status.update
		folder, err = first.Fork(cmd.Context(), o.out, options)
		status.finish()
		return err
	})
	if err != nil {
		if cmd.Context().Err() != nil {
			err = fmt.Errorf("stopped on the way back to that day, so no run was started: %w", err)
		}
		return nil, err
	}
	note(cmd, "Starting %s from day %d of %s.", o.out, folder.Run.Progress().Days, o.fork.from)
	if run, ok := folder.Run.(*wild.Run); ok && len(run.Replays()) > 0 {
		note(cmd, "It will repeat %s from the journal; --leave-alone would not.", wording.Count(len(run.Replays()), "later entry", "later entries"))
	}
	return folder, nil
}
