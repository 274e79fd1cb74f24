package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/internal/wording"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
)

type breedResult struct {
	population.Progress
	// Seconds and SavingSeconds are this command's; the rest count from the run's start.
	Seconds       float64              `json:"seconds"`
	SavingSeconds float64              `json:"saving_seconds"`
	StateHash     string               `json:"state_hash"`
	Selection     *population.Response `json:"selection,omitempty"`
	speciesResult
	reportResult

	spent      breeding.Cost
	lastDeaths population.DeathCounts
}

func newBreedResult(cmd *cobra.Command, folder *runs.Folder, spent breeding.Cost, usual breeding.Effort, workers int) (r breedResult, err error) {
	r = breedResult{
		Progress: folder.Run.Progress(), StateHash: folder.StateHash(),
		Seconds: spent.Total.Seconds(), SavingSeconds: spent.Saving.Seconds(), spent: spent,
	}
	r.Deaths = append(population.DeathCounts{}, r.Deaths...) // a list in JSON, never null
	if run, alone := folder.Run.(*wild.Run); alone {
		r.Selection = run.Response()
	}
	if r.speciesResult, err = surveySpecies(folder); err != nil {
		return r, err
	}
	effort := worthwhile(usual, r.CreatureSteps)
	if none := (breeding.Effort{}); effort != none && cmd.Context().Err() != nil {
		// A console that is being closed allows only a few seconds, so a page without the comparison comes first.
		if _, err := writeReport(cmd, folder.Snapshot, folder.Dir, none, workers); err != nil {
			return r, err
		}
		note(cmd, "Saved. Another Ctrl-C leaves the comparison out of the report.")
		cmd.SetContext(context.WithoutCancel(cmd.Context()))
	}
	if r.reportResult, err = writeReport(cmd, folder.Snapshot, folder.Dir, effort, workers); err != nil || !r.Extinct {
		return r, err
	}
	censuses, err := folder.History.Censuses()
	r.lastDeaths = population.RecentDeaths(censuses)
	return r, err
}

// worthwhile is as much of an effort as does not dwarf the run itself.
func worthwhile(usual breeding.Effort, creatureSteps int64) breeding.Effort {
	const worthWatching, worthComparing = 200_000, 2_000_000 // about two days of the default population, and twenty
	switch {
	case creatureSteps >= worthComparing:
		return usual
	case creatureSteps >= worthWatching:
		return breeding.Effort{Watched: usual.Watched / 2}
	}
	return breeding.Effort{}
}

func (r breedResult) describe(w *strings.Builder) {
	days, generations := wording.Count(r.Days, "day", "days"), wording.Count(r.Generations, "generation", "generations")
	if r.TrialScores != nil {
		fmt.Fprintf(w, "After %s and %s, %s.\n", generations, wording.Count(r.TrialScores.Lives, "life", "lives"), trialScoresInWords(r.TrialScores))
	} else if r.Extinct {
		fmt.Fprintf(w, "Extinct after %s and %s. The last deaths: %s.\n", days, generations, r.lastDeaths.Leading(4))
	} else {
		fmt.Fprintf(w, "After %s and %s, %s alive.\n", days, generations, wording.Count(r.Population, "creature is", "creatures are"))
	}
	if r.TrialScores == nil {
		fmt.Fprintf(w, "%s; %s.\n", wording.Count(r.Births, "birth", "births"), deathsInWords(r.Deaths))
	}
	if s := r.Selection; s != nil {
		fmt.Fprintf(w, "Selected for %q, the adults measure %.3g, where the founders measured %.3g.\n", s.Measure, s.Latest, s.Founders)
	}
	r.speciesResult.describe(w)
	if r.spent.CreatureSteps > 0 {
		fmt.Fprintf(w, "Bred for %s at %s creature-steps a second.\n", r.spent.Total.Round(100*time.Millisecond), rate(r.spent.CreatureSteps, r.spent.Total))
	}
	r.reportResult.describe(w)
}
