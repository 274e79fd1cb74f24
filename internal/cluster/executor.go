package cluster

import (
	"context"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/selection"
)

// Executor does both kinds of work that can be shared out: lone lives and islands.
type Executor interface {
	population.Scorer
	islands.Executor
}

// Local is the Executor that needs no other machine.
type Local struct{ population.Runner }

// Execute implements Executor on the Runner's cores.
func (l Local) Execute(ctx context.Context, jobs []islands.Job) ([]islands.Result, error) {
	return islands.Local{Workers: l.Workers, JudgeOf: selection.JudgeOf}.Execute(ctx, jobs)
}
