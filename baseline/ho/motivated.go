package ho

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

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

// NewWinnerTakesAll makes the agent whose strongest motivation acts. The paper's
// correction stops it lingering in water.
func NewWinnerTakesAll(seed uint64, corrected bool) world.Mind {
	return &motivatedAgent{subsumption: subsumption{Walker: basic.NewWalker(seed)}, corrected: corrected}
}

// NewVoting makes the agent whose motivations vote, with or without the same correction.
func NewVoting(seed uint64, corrected bool) world.Mind {
	return &motivatedAgent{subsumption: subsumption{Walker: basic.NewWalker(seed)}, voting: true, corrected: corrected}
}

func (a *motivatedAgent) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	deficits, cues := readDeficits(s), readCues(s)
	a.taste(s)
	a.levels = [searching]float32{}
	for i, m := range &motivations {
		incentive := cues[m.remedy].Level
		if m.remedy == drinkingWater && a.stopped {
			incentive = 0 // the paper's α and β are both false
		}
		intensity := deficits[m.variable] + basic.Mul(deficits[m.variable], incentive)
		switch {
		case !a.voting:
			a.levels[m.remedy] = max(a.levels[m.remedy], intensity)
		case a.tasted[m.remedy]:
			a.levels[m.remedy] += basic.Mul(intensity, a.rates[i])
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
func (a *motivatedAgent) taste(s basic.Stimuli) {
	gains := [variableCount]float32{moisture: s.Of(world.Drank), glucose: s.Of(world.Ate)}
	if gains == [variableCount]float32{} {
		return
	}
	for i, m := range &motivations {
		if remedies[m.remedy].consume == a.last {
			a.rates[i], a.tasted[m.remedy] = max(a.rates[i], gains[m.variable]), true
		}
	}
}
