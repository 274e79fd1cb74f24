package baseline

import "savannah/world"

// Halperin's animat, as Guillot and Meyer (1994) describe it, lands on what may
// be scrap, checks it close up, and labels it or leaves. This one does so for
// water and for food, and is born not knowing what either looks like from afar.
// They give the effect of the neuro-connector rule; its form and numbers are ours.

// sights are the neurons of the sensory pool for distant things.
var sights = [...]world.Field{world.Water, world.Fruit, world.Cereal, world.Cover, world.Shade, world.Landmark, world.Cactus, world.Warmth}

// chains are the sequences of behaviour. The close-up pool of each is inborn.
var chains = [...]struct {
	need    func(stimuli) float32
	closeUp func(stimuli) bool
	consume func(stimuli) world.Action
}{
	{stimuli.thirst, atWater, func(stimuli) world.Action { return world.Drink }},
	{stimuli.hunger, atFood, stimuli.eat},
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
	walker
	learning bool
	synapses [len(chains)][len(sights)]float32

	firing       pool
	chain, sight int
	delay        int // steps for which the pool has fired without its stimulus
	inborn       system
	overruled    bool
}

func halperins(learning string) (Maker, error) {
	on, err := switchedOn("learning", learning, true)
	return func(seed uint64) world.Mind {
		h := &halperin{walker: newWalker(seed), learning: on}
		for chain := range h.synapses {
			for sight := range sights {
				h.synapses[chain][sight] = restingSynapse
			}
		}
		return h
	}, err
}

func (h *halperin) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	others := driveStrengths(s)
	others[getWater], others[getFood] = 0, 0
	h.inborn = others.winner()
	if h.overruled = others[h.inborn] > max(inbornRelease, s.thirst(), s.hunger()); h.overruled {
		if h.inborn != scan { // a glance only pauses the chain
			h.firing = roaming
		}
		return h.respond(s, h.inborn)
	}
	h.recover()
	h.release(s)
	switch h.firing {
	case landing:
		if h.delay > 0 {
			return world.LookAround
		}
		return h.swerve(s, s.peak(sights[h.sight]).approach())
	case consuming:
		return chains[h.chain].consume(s)
	}
	return h.swerve(s, h.woo(s))
}

// release lets the next pool start, if its stimulus is there.
func (h *halperin) release(s stimuli) {
	chain, sight := &chains[h.chain], sights[h.sight]
	h.delay++
	switch {
	case h.firing == landing && s.here(sight) == 0 && s.peak(sight).level > worthFollowing:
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
func (h *halperin) hypothesise(s stimuli) {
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
			seen := s.peak(sights[i]).level
			if excited := mul(mul(need, synapse), seen); synapse > releasingSynapse && seen > worthFollowing && s.here(sights[i]) == 0 && excited > most {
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
		*synapse += mul(synapseRate, when(h.delay <= tooLong)-*synapse)
	}
}

// recover lets weakened synapses creep back, so that no verdict is for ever.
func (h *halperin) recover() {
	for chain := range h.synapses {
		for i, synapse := range &h.synapses[chain] {
			h.synapses[chain][i] += mul(synapseRecovery, max(0, restingSynapse-synapse))
		}
	}
}

func (h *halperin) Activations(into []Activation) []Activation {
	for p, name := range poolNames {
		into = append(into, Activation{name, when(pool(p) == h.firing), pool(p) == h.firing && !h.overruled})
	}
	return append(into, Activation{"inborn reflexes", when(h.overruled), h.overruled})
}
