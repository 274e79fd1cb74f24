package report

import (
	"embed"
	"html/template"
	"io"
	"path/filepath"
	"time"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
)

//go:embed page
var pageFiles embed.FS

var templates = template.Must(template.New("").Funcs(templateFuncs).ParseFS(pageFiles, "page/*"))

// page is all that the templates are given.
type page struct {
	Folder     string
	Plan       population.Plan
	Progress   population.Progress
	Spent      time.Duration
	StateHash  string
	Warnings   []string
	LastDeaths population.DeathCounts

	Trial *trialSection // takes the place of all that follows

	Champions  []card
	Comparison comparison
	Islands    *islandSection
	Charts     []chart
	Species    speciesSection
	Sweeps     sweepSection
	Family     family
}

// Write makes the page for a run. A comparison without lives or contests is left out.
func Write(w io.Writer, run *runs.Snapshot, compared wild.Comparison) error {
	folder, err := filepath.Abs(run.Dir) // so that "." has a name
	if err != nil {
		return err
	}
	p := page{
		Folder: filepath.Base(folder), Plan: run.Plan(), Progress: run.Run.Progress(),
		Spent: run.Spent(), StateHash: run.StateHash(), Warnings: run.Warnings,
	}
	if p.Plan.By == population.ByTrial {
		p.Trial, err = newTrialSection(run)
	} else {
		err = p.describeNature(run, compared)
	}
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(w, "page.html", p)
}

func (p *page) describeNature(run *runs.Snapshot, compared wild.Comparison) error {
	censuses, err := run.History.Censuses()
	if err != nil {
		return err
	}
	species, err := run.History.Species()
	if err != nil {
		return err
	}
	sweeps, err := run.Sweeps()
	if err != nil {
		return err
	}
	standings, periods := run.Run.Standings(), divide(censuses)
	p.LastDeaths, p.Comparison = population.RecentDeaths(censuses), newComparison(compared)
	p.Charts, p.Species = populationCharts(periods, p.Plan.Settings.World.Life.Tended), newSpeciesSection(species, censuses, periods)
	cards := newCardMaker(run.History, species)
	if p.Champions, err = cards.champions(standings.Champions); err != nil {
		return err
	}
	if p.Sweeps, err = newSweepSection(sweeps, cards); err != nil {
		return err
	}
	if p.Plan.Islands.Count > 0 {
		if p.Islands, err = newIslandSection(run, periods, cards); err != nil {
			return err
		}
	}
	p.Family, err = newFamily(standings, cards)
	return err
}
