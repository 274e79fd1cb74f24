package report

import (
	"cmp"
	"slices"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
)

// trialSection is what the page says of breeding by trial.
type trialSection struct {
	Champion *card // nil before the first generation
	Score    population.Fitness
	Unit     string
	Genes    int
	Curve    *chart
	Bars     []bar
	Lives    int // of each baseline
}

// fitness is a run's scores, sorted by whose they are.
type fitness struct {
	broods, shows []population.Fitness // by generation
	baselines     []population.Fitness // the best first
}

func (p *page) describeTrial(run *runs.Snapshot) (err error) {
	if p.Trial, err = newTrialSection(run); err != nil {
		return err
	}
	if p.Stock, err = p.stockEntries(newStocks(p.Plan, 0).all, cardMaker{}); err != nil {
		return err
	}
	champions := run.Run.Standings().Champions
	if len(champions) == 0 || champions[0].Mother == population.Nobody {
		return nil
	}
	p.Guide = []*entry{{
		Anchor: "champion", Title: champions[0].Name, Colour: colour(0), subject: "the champion's copies",
		Intro: "The champion was bred in lone lives. Here its copies are raised in a shared world.",
	}}
	return p.compareWithFounder(p.Guide[0], champions[:1])
}

func newTrialSection(run *runs.Snapshot) (*trialSection, error) {
	scores, err := run.History.Fitness()
	if err != nil {
		return nil, err
	}
	f, champions := sortFitness(scores), run.Run.Standings().Champions
	if len(champions) == 0 {
		return &trialSection{}, nil
	}
	cards, err := newCardMaker(run.History, nil).champions(champions)
	if err != nil {
		return nil, err
	}
	section := &trialSection{Champion: &cards[0], Genes: champions[0].Genome.Len(), Unit: population.FitnessIn(run.Plan().Settings.World).String()}
	if len(f.shows) == 0 || len(f.baselines) == 0 { // the start of the history is lost
		section.Score.Score.Mean = run.Run.Progress().TrialScores.Champion
		return section, nil
	}
	section.Score, section.Lives = f.shows[len(f.shows)-1], f.baselines[0].Lives
	standings := []wild.MindScore{{Mind: "champion", Matings: section.Score.Score}, {Mind: "founder", Matings: f.shows[0].Score}}
	for _, b := range f.baselines {
		standings = append(standings, wild.MindScore{Mind: b.Mind, Baseline: true, Matings: b.Score})
	}
	section.Bars = newComparison(wild.Comparison{Scores: standings}).Lone
	if len(f.broods) > 1 {
		section.Curve = f.curve(section.Unit)
	}
	return section, nil
}

func sortFitness(scores []population.Fitness) (f fitness) {
	for _, score := range scores {
		switch score.Mind {
		case population.BroodMind:
			f.broods = append(f.broods, score)
		case population.ChampionMind:
			f.shows = append(f.shows, score)
		default:
			f.baselines = append(f.baselines, score)
		}
	}
	slices.SortStableFunc(f.baselines, func(a, b population.Fitness) int { return cmp.Compare(b.Score.Mean, a.Score.Mean) })
	return f
}
