package runs

import (
	"fmt"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/trial"
	"savannah/population/wild"
)

// startRun begins the run that a plan describes.
func startRun(plan population.Plan, workers int) (population.Run, error) {
	switch plan.By {
	case population.ByNature:
		if plan.Islands.Count > 0 {
			return islands.New(plan, workers)
		}
		return wild.New(plan, workers)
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
			return islands.Resume(plan, decode, workers)
		}
		return wild.Resume(plan, decode, workers)
	case population.ByTrial:
		return trial.Resume(decode, workers)
	}
	return nil, unknownMethod(plan.By)
}

func unknownMethod(by population.Method) error {
	return fmt.Errorf("this Savannah cannot breed by %q", by)
}
