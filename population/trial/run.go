package trial

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"savannah/baseline"
	"savannah/genome"
	"savannah/population"
)

// Run is a Breeder as run folders and the report see it: the population.Run that
// breeds ByTrial. Each champion enters the history as the child of the last.
type Run struct {
	state   runState
	scorer  population.Scorer
	records population.Records
}

type runState struct {
	Breeder  *Breeder               `msgpack:"Breeder"`
	Champion population.Pedigree    `msgpack:"Champion"`
	Scores   population.TrialScores `msgpack:"Scores"`
}

// Start begins breeding by trial, with the plan's population as the brood.
func Start(plan population.Plan, workers int) (*Run, error) {
	b, err := New(SettingsOf(plan), plan.Founders...)
	if err != nil {
		return nil, err
	}
	return &Run{state: runState{Breeder: b}, scorer: population.Runner{Workers: workers}}, nil
}

// SettingsOf is what a plan asks of a breeder.
func SettingsOf(plan population.Plan) Settings {
	settings := DefaultSettings()
	settings.World, settings.Seed, settings.Brood = plan.Settings.World, plan.Seed, plan.Settings.Population
	settings.NoLearning = plan.NoLearning
	return settings
}

// Resume continues a run from its State, which decode writes to a pointer.
func Resume(decode func(state any) error, workers int) (*Run, error) {
	r := &Run{scorer: population.Runner{Workers: workers}}
	if err := decode(&r.state); err != nil {
		return nil, err
	}
	if r.state.Breeder == nil {
		return nil, errors.New("the checkpoint holds no breeder")
	}
	r.state.Breeder.addNewKindsOfTrait()
	if err := r.state.Breeder.Validate(); err != nil {
		return nil, fmt.Errorf("the saved breeder cannot be restored: %w", err)
	}
	return r, nil
}

// UseScorer hands the work to a Scorer other than this machine.
func (r *Run) UseScorer(scorer population.Scorer) { r.scorer = scorer }

// Advance implements population.Run with one generation.
func (r *Run) Advance(ctx context.Context) (err error) {
	b, latest := r.state.Breeder, &r.state.Scores
	var scores []population.Fitness
	if b.Generations == 0 {
		if scores, err = r.scoreBaselines(ctx); err != nil {
			return err
		}
	}
	previous := b.Champion
	generation, err := b.Breed(ctx, r.scorer)
	if err != nil {
		return err
	}
	for _, rival := range scores {
		if latest.BaselineName == "" || rival.Score.Mean > latest.Baseline {
			latest.Baseline, latest.BaselineName = rival.Score.Mean, rival.Mind
		}
	}
	in := b.Settings.World
	latest.Unit, latest.Brood, latest.Lives = b.fitness().String(), generation.Brood.Fitness(in).Mean, b.Lives
	scores = append(scores, population.NewFitness(generation.Number, population.BroodMind, generation.Brood, in))
	if shown := generation.Champion; shown != nil {
		if latest.Champion = shown.Fitness(in).Mean; previous == nil {
			latest.Founder = latest.Champion
		}
		scores = append(scores, population.NewFitness(generation.Number, population.ChampionMind, *shown, in))
	}
	if previous == nil || previous.ID() != b.Champion.ID() {
		r.recordChampion()
	}
	r.records.Fitness = append(r.records.Fitness, scores...)
	return nil
}

// scoreBaselines measures what the curve is drawn against, in the run's own
// world, at a life for each genome of the brood.
func (r *Run) scoreBaselines(ctx context.Context) ([]population.Fitness, error) {
	settings, names := r.state.Breeder.Settings, baseline.Names()
	trials := make([]population.Trial, len(names))
	for i, name := range names {
		trials[i] = population.Trial{Mind: population.Candidate{Baseline: name}, World: settings.World, Seeds: population.Seeds(^settings.Seed, settings.Brood)}
	}
	results, err := r.scorer.Score(ctx, trials)
	scores := make([]population.Fitness, len(results))
	for i, lives := range results {
		scores[i] = population.NewFitness(0, names[i], population.NewScorecard(lives), settings.World)
	}
	return scores, err
}

func (r *Run) recordChampion() {
	b, last := r.state.Breeder, r.state.Champion.ID
	champion := population.Pedigree{
		ID: last + 1, Name: population.CreatureName(rand.New(rand.NewPCG(b.Settings.Seed, uint64(last))), genome.Male),
		Sex: genome.Male, Mother: last, Father: last, Generation: b.Generations, Origin: population.Hatched,
	}
	if last == population.Nobody {
		champion.Generation, champion.Origin = 0, population.Founded
	}
	r.state.Champion = champion
	r.records.Births = append(r.records.Births, population.Birth{Pedigree: champion, Inheritance: population.Inheritance{Genome: b.Champion}, Looks: b.Champion.Looks(genome.Male)})
}

// Progress implements population.Run. Lone lives have no days in common.
func (r *Run) Progress() population.Progress {
	b, latest := r.state.Breeder, r.state.Scores
	return population.Progress{
		Generations: b.Generations, Population: b.Settings.Brood, Births: int64(b.Generations) * int64(b.Settings.Brood),
		CreatureSteps: b.Steps, TrialScores: &latest,
	}
}

// TakeRecords implements population.Run.
func (r *Run) TakeRecords() population.Records { return r.records.Take() }

// Standings implements population.Run. Nobody is alive between generations.
func (r *Run) Standings() population.Standings {
	if r.state.Breeder.Generations == 0 {
		return population.Standings{}
	}
	return population.Standings{Champions: []population.Profile{{Pedigree: r.state.Champion, Genome: r.state.Breeder.Champion}}}
}

// State implements population.Run.
func (r *Run) State() any { return &r.state }

// Close implements population.Run.
func (r *Run) Close() {}
