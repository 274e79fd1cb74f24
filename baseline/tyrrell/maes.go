package tyrrell

import (
	"math/bits"

	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// DefaultMaesThreshold is θ, the tuned activation at which a node acts.
const DefaultMaesThreshold = 0.11

// The tuned global parameters of the network, with γ, the weight of goals and
// predecessor links, as the unit.
const (
	meanActivation = 0.07  // π
	sensorWeight   = 0.083 // φ
	conflictWeight = 0.36  // δ
)

const (
	// thresholdDecay is Maes's 10% fall after a cycle in which no node could act.
	thresholdDecay = 0.9
	// maxCycles ends a step long before feedback could overflow a level.
	maxCycles = 32
)

// A link carries a share of one node's activation to another, while its fact
// is false (predecessor and successor) or true (conflictor).
type link struct {
	from, to uint8
	fact     facts
	share    float32
}

// The links follow from the nodes' lists, under the division rules of the
// thesis's fourth version: by the receiver's list for a successor, and the mean
// of dividing and not dividing for the other two.
var predecessors, successors, conflictors = wire()

func wire() (predecessors, successors, conflictors []link) {
	size := func(list facts) float32 { return float32(bits.OnesCount64(uint64(list))) }
	halfDivided := func(list facts) float32 { return basic.Mul(0.5, 1+1/size(list)) }
	for from, a := range behaviours {
		for to, b := range behaviours {
			for fact := facts(1); fact < 1<<factCount && from != to; fact <<= 1 {
				join := func(links *[]link, shared facts, share float32) {
					if shared&fact != 0 {
						*links = append(*links, link{uint8(from), uint8(to), fact, share})
					}
				}
				join(&predecessors, a.needs&b.adds, halfDivided(b.adds))
				join(&successors, a.adds&b.needs, sensorWeight/size(b.needs))
				join(&conflictors, a.needs&b.deletes, -basic.Mul(conflictWeight, halfDivided(b.deletes)))
			}
		}
	}
	return predecessors, successors, conflictors
}

type activations [len(behaviours)]float32

// maes is Maes's spreading-activation network. Sensors and goals excite nodes,
// which excite those that would enable them or follow them, until one whose
// preconditions hold passes a threshold.
type maes struct {
	basic.Walker
	threshold float32 // at the first cycle of each step
	goals     goals
	levels    activations
	chosen    int
	live      []link // the links that are active in this step
}

// NewMaes makes the network, with the activation at which a node acts.
func NewMaes(seed uint64, threshold float32) world.Mind {
	links := len(predecessors) + len(successors) + len(conflictors)
	return &maes{Walker: basic.NewWalker(seed), threshold: threshold, live: make([]link, 0, links)}
}

func (m *maes) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	truths := sensed(s)
	m.goals.read(s, truths)
	m.forget()
	input := m.input(truths)
	m.connect(truths)
	threshold := m.threshold
	for range maxCycles {
		m.spread(&input)
		if m.chosen = m.strongest(truths); m.levels[m.chosen] >= threshold {
			break
		}
		threshold = basic.Mul(threshold, thresholdDecay)
	}
	return behaviours[m.chosen].act(m.Walker, s)
}

// forget resets the node that last acted, and brings the rest back to their mean.
func (m *maes) forget() {
	m.levels[m.chosen] = 0
	var total float32
	for _, level := range m.levels {
		total += level
	}
	if total == 0 {
		return
	}
	scale := basic.Mul(meanActivation, float32(len(m.levels))) / total
	for i, level := range m.levels {
		m.levels[i] = basic.Mul(level, scale)
	}
}

// input is what each node gets in a cycle from sensors and goals. No node's
// delete list holds a goal, so there is none from protected goals.
func (m *maes) input(truths facts) (input activations) {
	for i := range behaviours {
		b := &behaviours[i]
		if met := bits.OnesCount64(uint64(b.needs & truths)); met > 0 {
			input[i] = basic.Mul(sensorWeight, float32(met)/float32(bits.OnesCount64(uint64(b.needs))))
		}
		for rest := uint64(b.adds &^ (foodOK - 1)); rest != 0; rest &= rest - 1 {
			input[i] += m.goals[bits.TrailingZeros64(rest)]
		}
	}
	return input
}

func (m *maes) connect(truths facts) {
	m.live = m.live[:0]
	for _, l := range predecessors {
		if truths&l.fact == 0 {
			m.live = append(m.live, l)
		}
	}
	for _, l := range successors {
		if truths&l.fact == 0 && behaviours[l.from].needs&^truths == 0 {
			m.live = append(m.live, l)
		}
	}
	for _, l := range conflictors {
		if truths&l.fact != 0 {
			m.live = append(m.live, l)
		}
	}
}

func (m *maes) spread(input *activations) {
	change := *input
	for _, l := range m.live {
		change[l.to] += basic.Mul(m.levels[l.from], l.share)
	}
	for i := range m.levels {
		m.levels[i] = max(0, m.levels[i]+change[i])
	}
}

// strongest is the most active node whose preconditions hold. Exploring has none.
func (m *maes) strongest(truths facts) int {
	best := -1
	for i := range behaviours {
		if behaviours[i].needs&^truths == 0 && (best < 0 || m.levels[i] > m.levels[best]) {
			best = i
		}
	}
	return best
}

func (m *maes) Activations(into []mechanism.Activation) []mechanism.Activation {
	for i := range behaviours {
		into = append(into, mechanism.Activation{Name: behaviours[i].name, Level: m.levels[i], Chosen: i == m.chosen})
	}
	return into
}
