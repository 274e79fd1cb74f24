package animat

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// Halperin's animat, as Guillot and Meyer (1994) describe it, lands on what may
// be scrap, checks it close up, and labels it or leaves. This one does so for
// water and for food, and is born not knowing what either looks like from afar.
// They give the effect of the neuro-connector rule; its form and numbers are ours.

// sights are the neurons of the sensory pool for distant things.
var sights = [...]world.Field{world.Water, world.Fruit, world.Cereal, world.Cover, world.Shade, world.Landmark, world.Cactus, world.Warmth}

// chains are the sequences of behaviour. The close-up pool of each is inborn.
var chains = [...]struct {
	need    func(basic.Stimuli) float32
	closeUp func(basic.Stimuli) bool
	consume func(basic.Stimuli) world.Action
}{
	{basic.Stimuli.Thirst, basic.AtWater, func(basic.Stimuli) world.Action { return world.Drink }},
	{basic.Stimuli.Hunger, basic.AtFood, basic.Stimuli.Eat},
}

// A pool is a behaviour pool with its releaser. The two excite each other, so
// one fires on without its stimulus until another starts and inhibits it.
type pool uint8

const (
	roaming pool = iota
	landing
	consuming
	leaving
)

var poolNames = [...]string{"roam", "land", "consume", "leave"}

const (
	motivated, sated = 0.15, 0.03 // the needs at which a chain's releasers can fire, and stop
	tooLong          = 4          // steps of landing without its sight before leaving is released
	leavingSteps     = 4
	inbornRelease    = 0.5 // the strength at which one of the other systems inhibits a chain

	restingSynapse, releasingSynapse = 0.5, 0.25
	synapseRate                      = 0.3
	synapseRecovery                  = 0.0002 // in a step, by the rest principle
)

// halperin is sensory pools that excite releaser pools through synapses that
// learn, and releasers that excite behaviour pools.
type halperin struct {
	basic.Walker
	learning bool
	synapses [len(chains)][len(sights)]float32

	firing       pool
	chain, sight int
	delay        int // steps for which the pool has fired without its stimulus
	inborn       basic.System
	overruled    bool
}

// NewHalperin makes Halperin's animat. Without learning its synapses stay at rest.
func NewHalperin(seed uint64, learning bool) world.Mind {
	h := &halperin{Walker: basic.NewWalker(seed), learning: learning}
	for chain := range h.synapses {
		for sight := range sights {
			h.synapses[chain][sight] = restingSynapse
		}
	}
	return h
}

func (h *halperin) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	others := basic.DriveStrengths(s)
	others[basic.GetWater], others[basic.GetFood] = 0, 0
	h.inborn = others.Winner()
	if h.overruled = others[h.inborn] > max(inbornRelease, s.Thirst(), s.Hunger()); h.overruled {
		if h.inborn != basic.Scan { // a glance only pauses the chain
			h.firing = roaming
		}
		return h.Respond(s, h.inborn)
	}
	h.recover()
	h.release(s)
	switch h.firing {
	case landing:
		if h.delay > 0 {
			return world.LookAround
		}
		return h.Swerve(s, s.Peak(sights[h.sight]).Approach())
	case consuming:
		return chains[h.chain].consume(s)
	}
	return h.Swerve(s, h.Court(s))
}

// release lets the next pool start, if its stimulus is there.
func (h *halperin) release(s basic.Stimuli) {
	chain, sight := &chains[h.chain], sights[h.sight]
	h.delay++
	switch {
	case h.firing == landing && s.Here(sight) == 0 && s.Peak(sight).Level > basic.WorthFollowing:
		h.delay = 0
	case h.firing == landing && chain.closeUp(s):
		h.connect()
		h.firing = consuming
	case h.firing == landing && h.delay > tooLong:
		h.connect()
		h.firing, h.delay = leaving, 0
	case h.firing == consuming && (!chain.closeUp(s) || chain.need(s) < sated), h.firing == leaving && h.delay >= leavingSteps:
		h.firing = roaming
	}
	if h.firing == roaming {
		h.hypothesise(s)
	}
}

// hypothesise starts the releaser that is most excited, if any is enough.
func (h *halperin) hypothesise(s basic.Stimuli) {
	var most float32
	for c, chain := range &chains {
		need := chain.need(s)
		if need < motivated {
			continue
		}
		if chain.closeUp(s) {
			h.firing, h.chain = consuming, c
			return
		}
		for i, synapse := range &h.synapses[c] {
			seen := s.Peak(sights[i]).Level
			if excited := basic.Mul(basic.Mul(need, synapse), seen); synapse > releasingSynapse && seen > basic.WorthFollowing && s.Here(sights[i]) == 0 && excited > most {
				most, h.firing, h.chain, h.sight, h.delay = excited, landing, c, i, 0
			}
		}
	}
}

// connect is the neuro-connector rule, applied as a releaser stops. If that is
// soon after its stimulus stopped, the behaviour led on to another and the
// synapse grows; if it fired on for long, it led nowhere and the synapse shrinks.
func (h *halperin) connect() {
	if h.learning {
		synapse := &h.synapses[h.chain][h.sight]
		*synapse += basic.Mul(synapseRate, basic.When(h.delay <= tooLong)-*synapse)
	}
}

// recover lets weakened synapses creep back, so that no verdict is for ever.
func (h *halperin) recover() {
	for chain := range h.synapses {
		for i, synapse := range &h.synapses[chain] {
			h.synapses[chain][i] += basic.Mul(synapseRecovery, max(0, restingSynapse-synapse))
		}
	}
}

func (h *halperin) Activations(into []mechanism.Activation) []mechanism.Activation {
	for p, name := range poolNames {
		into = append(into, mechanism.Activation{Name: name, Level: basic.When(pool(p) == h.firing), Chosen: pool(p) == h.firing && !h.overruled})
	}
	return append(into, mechanism.Activation{Name: "inborn reflexes", Level: basic.When(h.overruled), Chosen: h.overruled})
}
