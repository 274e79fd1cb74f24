package report

import (
	"context"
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

// Options say how much a page has beyond what the run recorded.
type Options struct {
	Compared wild.Comparison // one without lives or contests is left out
	Watched  int             // lives of each group that is raised beside another; 0 for none
	Workers  int
}

// page is all that the templates are given.
type page struct {
	Folder     string
	Plan       population.Plan
	Progress   population.Progress
	Spent      time.Duration
	StateHash  string
	Warnings   []string
	LastDeaths population.DeathCounts

	Story []string
	Guide []*entry      // the living species, or a trial's champion
	Stock []*entry      // the founding stocks that are not the built-in founder
	Trial *trialSection // takes the place of all that follows

	Timeline   timeline
	FoodWeb    *foodWeb
	Traits     traitSection
	Descent    *chart
	Champions  []card
	Comparison comparison
	Islands    *islandSection
	Charts     []chart
	Species    speciesSection
	Sweeps     sweepSection
	Family     family

	watchList watchList
}

// Write makes the page for a run. If the context ends, it leaves out what it had yet to watch.
func Write(ctx context.Context, w io.Writer, run *runs.Snapshot, o Options) error {
	folder, err := filepath.Abs(run.Dir) // so that "." has a name
	if err != nil {
		return err
	}
	p := page{
		Folder: filepath.Base(folder), Plan: run.Plan(), Progress: run.Run.Progress(),
		Spent: run.Spent(), StateHash: run.StateHash(), Warnings: run.Warnings, Comparison: newComparison(o.Compared),
	}
	var tell func() []string
	if p.Plan.By == population.ByTrial {
		tell, err = p.trialStory, p.describeTrial(run)
	} else {
		var past *past
		if past, err = readPast(run); err == nil {
			tell, err = func() []string { return p.story(past) }, p.describeNature(past)
		}
	}
	if err != nil {
		return err
	}
	if err := p.watchList.carryOut(ctx, p.Plan, o); err != nil && ctx.Err() == nil {
		return err
	}
	p.Story = tell()
	return templates.ExecuteTemplate(w, "page.html", p)
}

func (p *page) describeNature(past *past) (err error) {
	p.LastDeaths, p.Species = population.RecentDeaths(past.censuses), newSpeciesSection(past)
	p.Charts, p.Traits = populationCharts(past.periods, p.Plan.Settings.World.Life.Tended), newTraitSection(past)
	p.Descent, p.FoodWeb = descentChart(past), newFoodWeb(past)
	if p.Guide, err = p.speciesEntries(past); err != nil {
		return err
	}
	if p.Stock, err = p.stockEntries(past.stocks.all, past.cards); err != nil {
		return err
	}
	if p.Champions, err = past.cards.champions(past.standings.Champions); err != nil {
		return err
	}
	if p.Sweeps, err = newSweepSection(past.sweeps, past.cards); err != nil {
		return err
	}
	p.undoSweeps(past.standings.Living)
	if p.Timeline, err = newTimeline(past, p.Sweeps.Rows); err != nil {
		return err
	}
	if p.Plan.Islands.Count > 0 {
		if p.Islands, err = newIslandSection(past.run, past.periods, past.cards); err != nil {
			return err
		}
	}
	p.Family, err = newFamily(past.standings, past.cards)
	return err
}
