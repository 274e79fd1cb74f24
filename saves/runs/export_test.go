package runs

import (
	"savannah/internal/packed"
	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/versions"
)

// CheckpointOf is the value in a run's checkpoint.
func CheckpointOf(plan population.Plan, run population.Run) any {
	return &checkpoint{label: label{Plan: plan, History: history.Lengths{"births": 1}, Damaged: []int{1}}, run: run}
}

// DecodeCheckpoint resumes a run from the msgpack in its checkpoint.
func DecodeCheckpoint(content []byte) (population.Plan, population.Run, error) {
	var c checkpoint
	values := packed.NewDecoder(content)
	_, err := values.EnterList()
	if err == nil {
		err = c.decode(versions.PresentDecoder(values), 1)
	}
	return c.Plan, c.run, err
}
