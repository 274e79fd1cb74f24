package experiment

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"savannah/population"
	"savannah/world"
)

// Experiment is one that can be run.
type Experiment struct {
	Name, Summary string
	// Lives is the usual sample for each condition, and Generations the usual
	// length of its evolution, if it has one.
	Lives, Generations int
	// Valley is the world of an experiment that is set in the valley, and otherwise nil.
	Valley *world.Settings

	run func(*laboratory) error
}

// All lists the experiments.
func All() []Experiment {
	valley, _ := world.Named("valley") // it is built in
	return []Experiment{
		{"architectures", "Ho's three architectures at the four apple rates", 300, 0, &valley, architectures},
		{"latches", "Bryson's latches, with and without interruption", 200, 0, nil, latches},
		{"halperin", "whether Halperin's animat improves with experience", 200, 0, nil, halperinLandings},
		{"planner", "the planner in a dead end, which then changes", 100, 0, nil, deadEnd},
		{"programs", "evolved programs against random ones", 1000, 30, nil, evolvedPrograms},
		{"breeding", "creatures bred in the valley against Ho's architectures", 2000, 120, &valley, valleyBreeding},
		{"tuning", "free flow with its weights selected as a champion's are", 1650, 100, nil, tunedFreeFlow},
	}
}

// Named finds an experiment.
func Named(name string) (Experiment, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(e Experiment) bool { return strings.EqualFold(e.Name, name) }); i >= 0 {
		return all[i], true
	}
	return Experiment{}, false
}

// Run carries the experiment out, calling lived from any goroutine after each
// life. The result does not depend on the workers, of which 0 means all.
func (e Experiment) Run(ctx context.Context, seed uint64, workers int, lived func()) (Result, error) {
	lab := laboratory{
		ctx: ctx, runner: population.Runner{Workers: cmp.Or(workers, runtime.GOMAXPROCS(0)), Progress: lived},
		seeds: population.Seeds(seed, e.Lives), generations: e.Generations, valley: e.Valley,
		Result: Result{Experiment: e.Name, Seed: seed, Lives: e.Lives},
	}
	err := e.run(&lab)
	return lab.Result, err
}

// laboratory is what an experiment works with, and its result so far.
type laboratory struct {
	Result
	ctx         context.Context
	runner      population.Runner
	seeds       []uint64 // every condition gets the same
	generations int
	valley      *world.Settings
}

// score gives each mind the laboratory's lives in one world.
func (lab *laboratory) score(settings world.Settings, minds ...population.Candidate) ([][]world.Life, error) {
	trials := make([]population.Trial, len(minds))
	for i, mind := range minds {
		trials[i] = population.Trial{Mind: mind, World: settings, Seeds: lab.seeds}
	}
	return lab.runner.Score(lab.ctx, trials)
}

func baselines(names ...string) (minds []population.Candidate) {
	for _, name := range names {
		minds = append(minds, population.Candidate{Baseline: name})
	}
	return minds
}

// measureEachSeed takes a reading for each seed, for what a Life does not record.
func measureEachSeed[T any](lab *laboratory, read func(seed uint64) (T, error)) ([]T, error) {
	readings := make([]T, len(lab.seeds))
	group, running := errgroup.WithContext(lab.ctx)
	group.SetLimit(lab.runner.Workers)
	for i := 0; i < len(readings) && running.Err() == nil; i++ {
		group.Go(func() (err error) {
			readings[i], err = read(lab.seeds[i])
			lab.runner.Progress()
			return err
		})
	}
	return readings, cmp.Or(group.Wait(), lab.ctx.Err())
}

// column takes one number from each reading.
func column[T any](readings []T, number func(T) float64) []float64 {
	sample := make([]float64, len(readings))
	for i, reading := range readings {
		sample[i] = number(reading)
	}
	return sample
}
