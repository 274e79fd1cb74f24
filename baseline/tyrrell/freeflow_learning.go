package tyrrell

import (
	"savannah/baseline/internal/taste"
	"savannah/world"
)

// learningFreeFlow is free flow behind a table of the colours of food. It is ours, not the thesis's.
type learningFreeFlow struct {
	*freeFlow
	table taste.Table
}

// NewLearningFreeFlow makes a free-flow hierarchy that learns which colours of food to avoid.
func NewLearningFreeFlow(seed uint64, weights Weights) world.Mind {
	return &learningFreeFlow{freeFlow: newFreeFlow(seed, weights)}
}

func (l *learningFreeFlow) Act(senses *world.Senses) world.Action {
	return l.table.Act(l.freeFlow, senses)
}
