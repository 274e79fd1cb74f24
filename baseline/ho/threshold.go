package ho

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// DefaultThreshold is the deficit past which a variable matters. The paper gives
// none; this one gives the longest life in the valley.
const DefaultThreshold = 0.1

// satisfied is the deficit at which to stop: temperature is ideal within a range.
var satisfied = [variableCount]float32{tooCold: 0.2, tooHot: 0.2}

// thresholdAgent heeds a stimulus only when the variable is past its
// threshold, and then consumes until that variable is full.
type thresholdAgent struct {
	subsumption
	threshold float32
	consuming *motivation
}

// NewStaticThreshold makes the agent that heeds a deficit only past a threshold.
func NewStaticThreshold(seed uint64, threshold float32) world.Mind {
	return &thresholdAgent{subsumption: subsumption{Walker: basic.NewWalker(seed)}, threshold: threshold}
}

func (t *thresholdAgent) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	deficits, cues := readDeficits(s), readCues(s)
	if m := t.consuming; m != nil && cues[m.remedy].reached && deficits[m.variable] > satisfied[m.variable] {
		return t.carryOut(s, &cues)
	}
	t.consuming, t.chosen, t.levels = nil, searching, [searching]float32{}
	nearest := float32(0)
	for i, m := range &motivations {
		if deficits[m.variable] <= max(t.threshold, satisfied[m.variable]) {
			continue
		}
		if t.levels[m.remedy] = 1; cues[m.remedy].Level > nearest {
			t.chosen, nearest = m.remedy, cues[m.remedy].Level
			if cues[m.remedy].reached {
				t.consuming = &motivations[i]
			}
		}
	}
	return t.carryOut(s, &cues)
}
