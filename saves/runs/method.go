package runs

import (
	"fmt"

	"savannah/population"
	"savannah/population/stud"
)

// startRun begins the run that a plan describes.
func startRun(plan population.Plan, workers int) (population.Run, error) {
	switch plan.By {
	case population.ByNature:
		if plan.Islands.Count > 0 {
			return population.NewArchipelago(plan, workers)
		}
		return population.NewWild(plan, workers)
	case population.ByTrial:
		return stud.Start(plan, workers)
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
			return population.ResumeArchipelago(plan, decode, workers)
		}
		return population.ResumeWild(plan, decode, workers)
	case population.ByTrial:
		return stud.Resume(decode, workers)
	}
	return nil, unknownMethod(plan.By)
}

func unknownMethod(by population.Method) error {
	return fmt.Errorf("this Savannah cannot breed by %q", by)
}
