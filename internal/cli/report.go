package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
	"savannah/world"
)

const mostRepeats, mostWatched = 1_000_000, 1000

func reportCommand() *cobra.Command {
	effort, workers := breeding.UsualEffort(), 0
	var (
		out   string
		files fileWriter
	)
	cmd := &cobra.Command{
		Use:   "report [DIR]",
		Short: "Write the page that tells how a run has gone",
		Long: `Rewrite report.html and the best genomes in a run's folder, from its last save.
The run may still be going. The descendants are measured against the founders
and the hand-built minds, which the flags make longer and more exact. Each species is
also watched beside its founder, for --contests times --contestants lives.`,
		Example: `  savannah report savannah-run
  savannah report savannah-run --contests 10 --contestants 200 --lives 1000`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyFolder),
		RunE: func(cmd *cobra.Command, args []string) error {
			if effort.Contestants%4 != 0 {
				return usagef("--contestants must be a multiple of 4, for both sexes of both sides")
			}
			effort.Watched = min(effort.Contests*effort.Contestants, mostWatched)
			return readRun(cmd, args, workers, func(run *runs.Snapshot) error {
				if given := cmd.Flags().Changed; run.Plan().By == population.ByTrial && (given("contests") || given("contestants") || given("lives")) {
					return usagef("a run by trial is reported from its own shows; 'savannah bench %s' measures its champion more exactly", filepath.Join(run.Dir, saves.ChampionFile(0)))
				}
				if err := checkReportOut(out, files); err != nil {
					return err
				}
				result, err := writeReport(cmd, run, cmp.Or(out, run.Dir), effort, workers)
				if _, unusable := errors.AsType[*fs.PathError](err); unusable || errors.Is(err, fs.ErrPermission) {
					return fmt.Errorf("%w; give --out a folder that can be written in", err)
				} else if err != nil {
					return err
				}
				return printResult(cmd, result, result.describe)
			})
		},
	}
	flags := cmd.Flags()
	flags.Var(between(&effort.Contests, 0, mostRepeats), "contests", "fresh worlds in which descendants and founders compete")
	flags.Var(between(&effort.Contestants, 4, world.MaxPopulation), "contestants", "creatures in each of those worlds")
	flags.Var(between(&effort.Lives, 0, mostRepeats), "lives", "lone lives for each mind's benchmark score")
	addFileFlag(cmd, &out, "out", "write to this folder instead of the run's, or only the page to a `FILE` that ends with .html")
	files.addFlag(cmd)
	addWorkersFlag(cmd, &workers)
	return cmd
}

// checkReportOut keeps a report that is written elsewhere from replacing the user's files.
func checkReportOut(out string, files fileWriter) error {
	page, folder := breeding.ReportPaths(out)
	if out == "" || folder != "" && !isFolder(folder) {
		return nil
	}
	paths := []string{page}
	if folder != "" && isFolder(filepath.Join(folder, saves.ChampionsFolder)) {
		for rank := range population.ChampionCount {
			paths = append(paths, filepath.Join(folder, saves.ChampionFile(rank)))
		}
	}
	return files.check(paths...)
}
