package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// hdsGain brings a drive strength, which is under 1, to the scale that the
// hierarchy's penalties are set for.
const hdsGain = 1.5

// hds is the hierarchical decision structure of section 11.1.2, after Tinbergen
// and Baerends. Systems compete as drives do; the winner alone flows down the
// free-flow hierarchy, where each node takes its strongest input and nothing
// votes against.
type hds struct {
	hierarchy
	strengths basic.Strengths
}

// NewHDS makes the hierarchical decision structure.
func NewHDS(seed uint64) world.Mind {
	return &hds{hierarchy: newHierarchy(defaultWeights, rule{penalties: 1}, seed)}
}

func (h *hds) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	h.strengths = basic.DriveStrengths(s)
	winner := h.strengths.Winner()
	h.flow(s, winner, basic.Mul(hdsGain, h.strengths[winner]))
	return h.decide(s)
}

func (h *hds) Activations(into []mechanism.Activation) []mechanism.Activation {
	return h.strengths.Activations(into, h.strengths.Winner())
}
