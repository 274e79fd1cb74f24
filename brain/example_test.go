package brain_test

import (
	"fmt"

	"savannah/brain"
	"savannah/genome"
)

// A cell with one dendrite learns to answer a drive that was followed by reward.
func Example() {
	lobes := make([]genome.Lobe, genome.DecisionLobe+1)
	for i := range lobes {
		lobes[i] = genome.Lobe{Width: 1, Height: 1}
	}
	decision := &lobes[genome.DecisionLobe]
	decision.Gain, decision.StateRule = 255, genome.Rule{genome.OpType0}
	decision.Classes[0] = genome.DendriteClass{
		SourceLobe: genome.DriveLobe, MinCount: 1, MaxCount: 1, MinStrength: 255, MaxStrength: 255,
		SusceptibilityRule: genome.Rule{genome.OpInput}, SusceptibilityRelax: 56,
		ReinforcementRule: genome.Rule{genome.OpChem0}, STWRelax: 248, Cumulative: true,
	}
	b := brain.New(lobes, 1)
	reward := b.ReceptorLocus(genome.DecisionLobe, brain.ChemicalSite)

	for _, *reward = range []uint8{0, 100, 100, 0} {
		b.Lobe(genome.DriveLobe).State()[0] = 200
		b.Tick()
		fmt.Printf("reward %3d: output %d\n", *reward, b.Lobe(genome.DecisionLobe).Output()[0])
	}
	// Output:
	// reward   0: output 0
	// reward 100: output 0
	// reward 100: output 57
	// reward   0: output 118
}
