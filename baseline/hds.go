package baseline

import "savannah/world"

// hdsGain brings a drive strength, which is under 1, to the scale that the
// hierarchy's penalties are set for.
const hdsGain = 1.5

// hds is the hierarchical decision structure of section 11.1.2, after Tinbergen
// and Baerends. Systems compete as drives do; the winner alone flows down the
// free-flow hierarchy, where each node takes its strongest input and nothing
// votes against.
type hds struct {
	hierarchy
	strengths strengths
}

func newHDS(seed uint64) world.Mind {
	return &hds{hierarchy: newHierarchy(defaultWeights, rule{penalties: 1}, seed)}
}

func (h *hds) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	h.strengths = driveStrengths(s)
	winner := h.strengths.winner()
	h.flow(s, winner, mul(hdsGain, h.strengths[winner]))
	return h.decide(s)
}

func (h *hds) Activations(into []Activation) []Activation {
	return h.strengths.activations(into, h.strengths.winner())
}
