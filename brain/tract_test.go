package brain_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/brain"
	"savannah/genome"
	"savannah/genome/names"
)

// The lobes of a brain that is nothing but one tract.
const (
	thingLobe, cueLobe, teacherLobe = 1, 2, 3
	targetLobe                      = genome.ConceptLobe + 1
	targetRest                      = 128
)

func rule(t failer, text string) genome.Rule {
	r, err := names.ParseRule(text, genome.NewestTag().Meanings())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return r
}

type failer interface{ Fatalf(string, ...any) }

func surpriseTract(t failer) genome.Tract {
	return genome.Tract{
		Lobe: genome.ConceptLobe, Cells: 200, AboutThings: true, Things: thingLobe, Cues: genome.Cell{Lobe: cueLobe}, CueCount: 12,
		Bare: 160, Pairing: 200, Targets: genome.Cell{Lobe: targetLobe}, Teacher: genome.Cell{Lobe: teacherLobe}, TargetCount: 3,
		SusceptibilityRule: rule(t, "output"), SusceptibilityRelax: 24, ShareRule: rule(t, "stw incr incr"), LearningRate: 200,
		ReinforcementRule: rule(t, "chem0 true plus inhibit minus excite"), WeakeningRule: rule(t, "chem1 true plus excite minus inhibit"),
		LapseRule: rule(t, "chem2 true plus excite minus inhibit"), LapseRate: 80, Forget: 255,
	}
}

func tractBrain(t failer, gene genome.Tract) *brain.Brain {
	lobes := slices.Repeat([]genome.Lobe{{Width: 40, Height: 1, Savannah: true, WholeOutput: true}}, targetLobe+1)
	lobes[genome.ConceptLobe].Height = 5
	lobes[targetLobe].StateRule = rule(t, "64 plus 64 plus excite minus inhibit")
	b := brain.New(lobes, 1)
	b.GrowTracts([]genome.Tract{gene})
	return b
}

func setChemicals(b *brain.Brain, levels ...uint8) {
	for i, level := range levels {
		*b.ReceptorLocus(targetLobe, brain.ChemicalSite+uint8(i)) = level
	}
}

func (c chance) tract(t failer) genome.Tract {
	gene := surpriseTract(t)
	gene.Cells, gene.AboutThings, gene.CueCount = uint16(1+c.IntN(200)), !c.oneIn(4), c.below(20)
	gene.Bare, gene.Pairing, gene.LearningRate, gene.LapseRate = c.below(256), c.below(256), c.below(256), c.below(256)
	gene.SusceptibilityRelax, gene.Forget = genome.Rate(c.mostlyBelow(80)), genome.Rate(c.below(256))
	gene.Overshadowing = c.mostlyBelow(100)
	for _, r := range gene.Rules() {
		if c.oneIn(4) {
			*r = c.rule()
		}
	}
	return gene
}

func TestTractsMatchTheOracleStraightOrResumed(t *testing.T) {
	learned := 0
	rapid.Check(t, func(t *rapid.T) {
		c := newChance(t)
		gene := c.tract(t)
		b, naive := tractBrain(t, gene), naiveTract{Tract: gene}
		naive.uniform[genome.OpOne], naive.uniform[genome.Op64], naive.uniform[genome.Op255] = 1, 64, 255
		cues, teacher, thing := make([]uint8, gene.CueCount), make([]uint8, gene.TargetCount), 0
		for tick := uint32(1); tick <= 80; tick++ {
			doneTo := thing
			if c.oneIn(4) {
				thing = c.IntN(3)
				for i := range cues {
					cues[i] = c.below(256) * c.below(2)
				}
			}
			for i := range teacher {
				teacher[i] = c.below(256) * (c.below(4) / 3)
			}
			chemicals := []uint8{c.below(128) * (c.below(8) / 7), c.below(128) * (c.below(8) / 7), c.below(20), c.below(20)}
			for i, level := range chemicals {
				naive.uniform[genome.OpChem0+genome.Op(i)] = int(level)
			}
			setChemicals(b, chemicals...)
			b.Lobe(thingLobe).State()[thing] = 255
			copy(b.Lobe(cueLobe).State(), cues)
			copy(b.Lobe(teacherLobe).State(), teacher)
			b.Tick()

			about := map[bool]int{true: 1}[gene.AboutThings]
			naive.learn(tick, doneTo*about, teacher)
			naive.present = naiveSituation(thing*about, cues)
			outputs, points := naive.fire()
			if got := b.Lobe(genome.ConceptLobe).Output()[:gene.Cells]; !slices.Equal(got, outputs) {
				t.Fatalf("tick %d: the concepts give %v, want %v", tick, got, outputs)
			}
			for i, p := range points {
				if got := b.Lobe(targetLobe).Output()[i]; int(got) != clamp(targetRest+p) {
					t.Fatalf("tick %d: target %d gives %d, want %d", tick, i, got, clamp(targetRest+p))
				}
			}
			switch state := b.State(); c.IntN(10) {
			case 0:
				b = b.Clone()
			case 1:
				if b = tractBrain(t, gene); b.Restore(state) != nil {
					t.Fatalf("tick %d: its own state does not fit", tick)
				}
			}
		}
		learned += len(b.Concepts())
	})
	if learned == 0 {
		t.Error("no tract learned anything")
	}
}

// lesson shows two cues, has the first target taught, and then gives the chemicals.
func lesson(b *brain.Brain, cues [2]int, chemicals ...uint8) (expected int) {
	for tick := range 20 {
		b.Lobe(cueLobe).State()[cues[0]], b.Lobe(cueLobe).State()[cues[1]] = 255, 255
		switch tick {
		case 1:
			expected = int(b.Lobe(targetLobe).Output()[0]) - targetRest
			b.Lobe(teacherLobe).State()[0] = 255
			setChemicals(b, chemicals...)
		case 2:
			setChemicals(b, 0, 0)
		}
		b.Tick()
	}
	return expected
}

func TestOnlyPairedConceptsLearnWhatNoCueTellsAlone(t *testing.T) {
	for pairing, solves := range map[uint8]bool{200: true, 0: false} {
		gene := surpriseTract(t)
		gene.Pairing = pairing
		b := tractBrain(t, gene)
		right := 0
		for round := range 16 {
			for _, cues := range [][2]int{{0, 2}, {0, 3}, {1, 3}, {1, 2}} {
				good := uint8(cues[0]+cues[1]+1) % 2
				if expected := lesson(b, cues, 100*good, 100*(1-good)); round == 15 && expected*(2*int(good)-1) > 50 {
					right++
				}
			}
		}
		if (right == 4) != solves {
			t.Errorf("with a pairing of %d, %d of the four cases are right", pairing, right)
		}
	}
}

func TestALesionedTractBringsNothing(t *testing.T) {
	b := tractBrain(t, surpriseTract(t))
	lesson(b, [2]int{0, 1}, 100)
	before := lesson(b.Clone(), [2]int{0, 1})
	b.Lesion(genome.ConceptLobe)
	if after := lesson(b, [2]int{0, 1}, 100); before < 50 || after != 0 {
		t.Errorf("it expected %d, and %d after the lesion", before, after)
	}
}

func TestATractsStateMustFitItsGene(t *testing.T) {
	b := tractBrain(t, surpriseTract(t))
	lesson(b, [2]int{0, 1}, 100)
	for name, spoil := range map[string]func(*brain.TractState){
		"target":  func(s *brain.TractState) { s.Wiring[1] = 3 },
		"cue":     func(s *brain.TractState) { s.Wiring[2] = 13 },
		"wiring":  func(s *brain.TractState) { s.Wiring = s.Wiring[1:] },
		"cells":   func(s *brain.TractState) { s.Wiring, s.Weights = make([]uint8, 4*201), make([]int16, 201) },
		"present": func(s *brain.TractState) { s.Present.Cues[0] = 200 },
		"episode": func(s *brain.TractState) { s.Episodes = []brain.Episode{{Target: 3}} },
	} {
		state := b.State()
		if spoil(&state.Tracts[0]); b.Restore(state) == nil {
			t.Errorf("a bad %s is accepted", name)
		}
	}
}

func TestATractAllocatesNothing(t *testing.T) {
	b, n := tractBrain(t, surpriseTract(t)), 0
	if allocations := testing.AllocsPerRun(100, func() { n++; lesson(b, [2]int{n % 5, 5 + n%7}, uint8(n), 0) }); allocations != 0 {
		t.Errorf("a lesson makes %v allocations", allocations)
	}
}
