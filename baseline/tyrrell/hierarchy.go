package tyrrell

import (
	"math"

	"savannah/baseline/internal/basic"
	"savannah/world"
)

// A node gathers the preferences for and against one action.
type node struct{ most, sumFor, least, sumAgainst float32 }

func (n *node) add(preference float32) {
	if preference > 0 {
		n.most, n.sumFor = max(n.most, preference), n.sumFor+preference
	} else {
		n.least, n.sumAgainst = min(n.least, preference), n.sumAgainst+preference
	}
}

// A rule combines a node's preferences. The extended rule of section 11.1.3,
// (max + α·sum)/(1 + α), is the strongest plus a share α/(1+α) of the rest.
type rule struct {
	blendFor, blendAgainst float32
	inhibition             float32 // 0 ignores the preferences against
	penalties              float32 // 0 treats appetitive nodes like consummatory ones
}

func (r *rule) activation(n *node) float32 {
	against := n.least + basic.Mul(r.blendAgainst, n.sumAgainst-n.least)
	return n.most + basic.Mul(r.blendFor, n.sumFor-n.most) + basic.Mul(r.inhibition, against)
}

// hierarchy is the network of appendix A below its system nodes. Free flow and
// the hierarchical decision structure share it.
type hierarchy struct {
	basic.Walker
	rule
	weights [math.MaxUint8 + 1]float32

	actions   [world.ThesisActions]node
	exploring node // the one sub-system that several systems share
}

func newHierarchy(weights Weights, r rule, seed uint64) hierarchy {
	h := hierarchy{Walker: basic.NewWalker(seed), rule: r}
	copy(h.weights[:], weights)
	return h
}

// weigh passes an activation along a link.
func (h *hierarchy) weigh(w weight, activation float32) float32 {
	return basic.Mul(h.weights[w], activation)
}

// afterPenalty is what a penalty leaves of the activation of an appetitive node.
func (h *hierarchy) afterPenalty(motive float32, penalty weight) float32 {
	return max(0, motive-h.weigh(penalty, h.penalties))
}

func (h *hierarchy) prefer(a world.Action, preference float32) { h.actions[a].add(preference) }

// A fan is a preference for each direction, by its turns from the favourite.
type fan [world.Directions]float32

var (
	everyWay = fan{1, 1, 1, 1, 1, 1, 1, 1}
	ahead    = fan{1, 0.8, 0.5, 0.2, 0.1, 0.2, 0.5, 0.8}
	opposite = fan{0, 0, 0.5, 0.9, 1, 0.9, 0.5, 0}
)

func (h *hierarchy) spread(kind world.Action, from world.Direction, shape *fan, preference float32) {
	if preference == 0 {
		return
	}
	for turns, share := range shape {
		h.prefer(kind.Toward(from.Turn(turns)), basic.Mul(share, preference))
	}
}

// follow multiplies a preference by each component of a field.
func (h *hierarchy) follow(s basic.Stimuli, kind world.Action, f world.Field, preference float32) {
	if preference == 0 || s.Absent(f) {
		return
	}
	for d, level := range s.Ring(f) {
		if level != 0 {
			h.prefer(kind.Toward(world.Direction(d)), basic.Mul(preference, basic.Fractions[level]))
		}
	}
}

// approach follows a field that is seen, and gives a share to the moves beside
// the best, which lets a compromise win. A recalled field has its own flanks.
func (h *hierarchy) approach(s basic.Stimuli, f world.Field, preference float32) {
	if preference == 0 || s.Absent(f) {
		return
	}
	h.follow(s, world.Move, f, preference)
	best := s.Peak(f)
	beside := h.weigh(flank, basic.Mul(preference, best.Level))
	h.prefer(world.Move.Toward(best.Direction.Turn(-1)), beside)
	h.prefer(world.Move.Toward(best.Direction.Turn(1)), beside)
}

// preferEffort prefers, or with a negative preference shuns, the strenuous actions.
func (h *hierarchy) preferEffort(preference float32) {
	h.spread(world.MoveFast, 0, &everyWay, preference)
	h.prefer(world.Court, preference)
	h.prefer(world.Mate, preference)
}

// decide is the one competition, between actions, and clears them for the next step.
func (h *hierarchy) decide(s basic.Stimuli) world.Action {
	h.spread(world.Move, h.Onward(s), &ahead, max(0, h.activation(&h.exploring)))
	best, highest := world.Rest, float32(0)
	for a := range h.actions {
		if n := &h.actions[a]; n.sumFor > highest {
			if activation := h.activation(n); activation > highest {
				best, highest = world.Action(a), activation
			}
		}
	}
	h.actions, h.exploring = [world.ThesisActions]node{}, node{}
	return best
}
