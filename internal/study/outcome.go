package study

import (
	"context"
	"slices"

	"savannah/population"
	"savannah/population/selection"
	"savannah/saves/runs"
)

// Outcome is how one run ended.
type Outcome struct {
	Treatment string
	Seed      uint64
	Folder    string // within the study's
	StateHash string
	Extinct   bool
	Figures   map[string]float64 // by a measure's key; one that the run cannot give is left out
	Alive     []int              // at the end of each day
}

// measure is one figure that is taken of each run.
type measure struct{ key, title, note string }

var usualMeasures = []measure{
	{"days", "Days lasted", "Until the population died out, or the study ended."},
	{"population", "Population", "Alive at the end."},
	{"births", "Births", "In the whole run."},
	{"generations", "Generations", "The highest mean generation of the living."},
	{"lifespan_days", "Lifespan", "Mean days lived by those that died in the last quarter of the run."},
	{"diversity", "Diversity", "Mean genetic distance between two of the living, at the end."},
	{"champion", "The champion's score", "In lone lives, at the last show."},
}

// judged is how many of a run's living are measured for what a treatment selects for.
const judged = 30

// selected lists what any treatment selects for. It is measured in them all, which gives each its control.
func (d Design) selected() (names []string) {
	for _, t := range d.Treatments {
		if s := t.Plan.Select; s.NeedsJudge() && !slices.Contains(names, s.Measure) {
			names = append(names, s.Measure)
		}
	}
	return names
}

func (d Design) measures() (all []measure) {
	for _, name := range d.selected() {
		all = append(all, measure{name, "The measure " + name, "The mean in a sample of the living, at the end."})
	}
	return append(all, usualMeasures...)
}

func (d Design) outcome(ctx context.Context, t Treatment, run *runs.Snapshot) (Outcome, error) {
	p := run.Run.Progress()
	figures := map[string]float64{"generations": float64(p.Generations)}
	o := Outcome{Treatment: t.Name, Seed: t.Plan.Seed, Folder: t.runFolder(t.Plan.Seed), StateHash: run.StateHash(), Extinct: p.Extinct, Figures: figures}
	if p.TrialScores != nil {
		figures["champion"] = p.TrialScores.Champion
		return o, nil
	}
	figures["days"], figures["population"], figures["births"] = float64(p.Days), float64(p.Population), float64(p.Births)
	censuses, err := run.History.Censuses()
	if err != nil {
		return o, err
	}
	o.Alive = make([]int, p.Days+1) // a run that dies out takes a census on its unfinished day
	var lived, deaths float64
	for _, c := range censuses {
		o.Alive[min(c.Day-1, p.Days)] = c.Population
		if 4*c.Day > 3*p.Days {
			lived, deaths = lived+c.Lifespan*float64(c.Deaths.Total()), deaths+float64(c.Deaths.Total())
		}
		if c.Day == p.Days && p.Population > 1 {
			figures["diversity"] = c.Diversity
		}
	}
	if o.Alive = o.Alive[:p.Days]; deaths > 0 {
		figures["lifespan_days"] = lived / deaths
	}
	sample := population.Sample(run.Run.Standings().Living, judged)
	for _, name := range d.selected() {
		judge := selection.JudgeOf(population.Selection{Measure: name})
		for _, one := range sample {
			merit, err := judge(ctx, one.Genome, one.Sex)
			if err != nil {
				return o, err
			}
			figures[name] += merit / float64(len(sample))
		}
	}
	return o, nil
}
