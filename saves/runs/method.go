package runs

import (
	"errors"
	"fmt"
	"reflect"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/selection"
	"savannah/population/trial"
	"savannah/population/wild"
	"savannah/saves/versions"
	"savannah/world"
)

// startRun begins the run that a plan describes.
func startRun(plan population.Plan, workers int) (population.Run, error) {
	switch plan.By {
	case population.ByNature:
		if plan.Islands.Count > 0 {
			return judgedIslands(workers)(islands.New(plan, workers))
		}
		return judged(plan)(wild.New(plan, workers))
	case population.ByTrial:
		return trial.Start(plan, workers)
	}
	return nil, unknownMethod(plan.By)
}

// resumeRun continues a run from its State, which decode writes to a pointer.
func resumeRun(plan population.Plan, decode func(state any) error, workers int) (population.Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	switch plan.By {
	case population.ByNature:
		if plan.Islands.Count > 0 {
			return judgedIslands(workers)(islands.Resume(plan, decode, workers))
		}
		return judged(plan)(wild.Resume(plan, decode, workers))
	case population.ByTrial:
		return trial.Resume(decode, workers)
	}
	return nil, unknownMethod(plan.By)
}

// judged gives a wild run the built-in measure that its plan selects for.
func judged(plan population.Plan) func(*wild.Run, error) (population.Run, error) {
	return func(run *wild.Run, err error) (population.Run, error) {
		if err != nil {
			return nil, err
		}
		run.UseJudge(selection.JudgeOf(plan.Select))
		return run, nil
	}
}

// judgedIslands does the same for islands, until they are given another Executor.
func judgedIslands(workers int) func(*islands.Run, error) (population.Run, error) {
	return func(run *islands.Run, err error) (population.Run, error) {
		if err != nil {
			return nil, err
		}
		run.UseExecutor(islands.Local{Workers: workers, JudgeOf: selection.JudgeOf})
		return run, nil
	}
}

func unknownMethod(by population.Method) error {
	return fmt.Errorf("this Savannah cannot breed by %q", by)
}

// stateRoot names the record that holds the state of a plan's run.
func stateRoot(plan population.Plan) string {
	switch {
	case plan.By == population.ByTrial:
		return versions.TrialRun
	case plan.Islands.Count > 0:
		return versions.IslandsRun
	}
	return versions.WildRun
}

// WireTypes gives the Go type behind each record that a checkpoint holds.
func WireTypes() map[string]reflect.Type {
	types := map[string]reflect.Type{versions.Label: reflect.TypeFor[label]()}
	byNature := population.Plan{By: population.ByNature, Settings: population.SettingsFor(world.Standard()), Founders: []*genome.Genome{creature.Founder()}}
	onIslands, byTrial := byNature, byNature
	onIslands.Islands, byTrial.By = population.IslandsOf(2), population.ByTrial
	for _, plan := range []population.Plan{byNature, onIslands, byTrial} {
		// Each kind of run shows its type by asking for its state, and gets no further.
		_, _ = resumeRun(plan, func(state any) error {
			types[stateRoot(plan)] = reflect.TypeOf(state).Elem()
			return errors.ErrUnsupported
		}, 1)
	}
	return types
}
