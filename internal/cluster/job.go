package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"savannah/population"
	"savannah/population/islands"
	"savannah/world"
)

// job is one piece of work for one core. It is data only: it has no way to name a program.
type job struct {
	Trials  []population.Trial
	Islands []islands.Job
}

// result is what came of a job.
type result struct {
	Worker  string
	Failure string
	Lives   [][]world.Life
	Islands []islands.Result
}

// execute does the job in a payload just as a run on one machine would.
func execute(ctx context.Context, payload []byte) (r result, err error) {
	var j job
	if err := payloadEnvelope.Read(payload, &j); err != nil {
		return r, err
	}
	runner := Local{population.Runner{Workers: 1}}
	if r.Lives, err = runner.Score(ctx, j.Trials); err != nil {
		return r, err
	}
	r.Islands, err = runner.Execute(ctx, j.Islands)
	return r, err
}

// read opens the payload that came back for a job.
func (j *job) read(payload []byte) (*result, error) {
	r := new(result)
	if err := payloadEnvelope.Read(payload, r); err != nil {
		return nil, fmt.Errorf("a worker's result: %w", err)
	}
	if err := j.check(r); err != nil {
		return nil, fmt.Errorf("worker %.80q: %w", r.Worker, err)
	}
	return r, nil
}

// check sees that a result is a whole answer to a job.
func (j *job) check(r *result) error {
	if r.Failure != "" {
		// Another machine's words must not be able to command this terminal.
		return fmt.Errorf("%.1000s", strings.Join(strings.FieldsFunc(r.Failure, unicode.IsControl), " "))
	}
	fits := len(r.Lives) == len(j.Trials) && len(r.Islands) == len(j.Islands)
	for i := 0; fits && i < len(j.Trials); i++ {
		fits = len(r.Lives[i]) == len(j.Trials[i].Seeds) &&
			!slices.ContainsFunc(r.Lives[i], func(life world.Life) bool { return int(life.Cause) >= world.CauseCount })
	}
	if !fits {
		return errors.New("its result does not fit the job")
	}
	return nil
}

// pendingJob is a job, with the way to put its result in its place.
type pendingJob struct {
	job
	deliver func(*result)
}
