package islands

import (
	"bytes"
	"context"
	"fmt"

	"savannah/internal/packed"
	"savannah/population"
	"savannah/population/wild"
)

// lentDays is the length of a job, and so the most that a lost worker costs.
const lentDays = 20

// Lend has an Executor advance a savannah alone by one job, which passes neither a day
// nor a generation. The run ends as if it had advanced by itself. Its records must have been taken.
func Lend(ctx context.Context, executor Executor, plan population.Plan, run *wild.Run, lastDay, lastGeneration int) error {
	var state bytes.Buffer
	if err := packed.Encode(&state, run.State()); err != nil {
		return err
	}
	job := Job{Plan: plan, State: state.Bytes(), LastDay: min(lastDay, run.Progress().Days+lentDays), LastGeneration: lastGeneration}
	results, err := executor.Execute(ctx, []Job{job})
	if err != nil {
		return err
	}
	result := &results[0]
	if !job.done(result.Progress) {
		return fmt.Errorf("the savannah came back from its job damaged: %w", population.ErrInconsistent)
	}
	return run.CatchUp(func(state any) error { return packed.Decode(result.State, state) }, result.Records)
}
