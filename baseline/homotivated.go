package baseline

import "savannah/world"

// motivatedAgent weighs every motivation at every step, as its deficit plus its
// deficit times its cue. Under winner-takes-all the strongest picks the remedy.
// Under voting each remedy sums its motivations, each times the rate at which
// the remedy meets it.
type motivatedAgent struct {
	subsumption
	voting, corrected bool

	// rates are the best mouthful so far, against a full one of water or of the
	// best food. The paper's agent is told them; this one tastes, and hopes for 1 until it has.
	rates   [len(motivations)]float32
	tasted  [searching]bool
	last    world.Action
	stopped bool // it has stopped drinking, and is still in the water
}

func motivatedAgents(voting bool) func(correction string) (Maker, error) {
	return func(correction string) (Maker, error) {
		corrected, err := switchedOn("correction", correction, false)
		return func(seed uint64) world.Mind {
			return &motivatedAgent{subsumption: subsumption{walker: newWalker(seed)}, voting: voting, corrected: corrected}
		}, err
	}
}

func (a *motivatedAgent) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	deficits, cues := s.deficits(), s.cues()
	a.taste(s)
	a.levels = [searching]float32{}
	for i, m := range &motivations {
		incentive := cues[m.remedy].level
		if m.remedy == drinkingWater && a.stopped {
			incentive = 0 // the paper's α and β are both false
		}
		intensity := deficits[m.variable] + mul(deficits[m.variable], incentive)
		switch {
		case !a.voting:
			a.levels[m.remedy] = max(a.levels[m.remedy], intensity)
		case a.tasted[m.remedy]:
			a.levels[m.remedy] += mul(intensity, a.rates[i])
		default:
			a.levels[m.remedy] += intensity
		}
	}
	best := resting
	for r := range searching {
		if a.levels[r] > a.levels[best] {
			best = r
		}
	}
	a.chosen = best
	action := a.carryOut(s, &cues)
	a.stopped = a.corrected && cues[drinkingWater].reached && action != world.Drink && (a.stopped || a.last == world.Drink)
	a.last = action
	return action
}

// taste notes what the last mouthful gave.
func (a *motivatedAgent) taste(s stimuli) {
	gains := [variableCount]float32{moisture: s.of(world.Drank), glucose: s.of(world.Ate)}
	if gains == [variableCount]float32{} {
		return
	}
	for i, m := range &motivations {
		if remedies[m.remedy].consume == a.last {
			a.rates[i], a.tasted[m.remedy] = max(a.rates[i], gains[m.variable]), true
		}
	}
}
