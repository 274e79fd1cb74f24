package brain_test

import (
	"testing"

	"savannah/brain"
	"savannah/genome"
)

func TestLinkSignalIsTheStrongestSignalAfterTheGate(t *testing.T) {
	lobes := make([]genome.Lobe, genome.DecisionLobe+1)
	for i := range lobes {
		lobes[i] = genome.Lobe{Width: 16, Height: 1}
	}
	b := brain.New(lobes, 1)
	copy(b.Lobe(genome.DriveLobe).State(), []uint8{100, 0, 0, 200, 0, 0, 0, 0, 64})
	b.Tick()
	source, gate := genome.Cell{Lobe: genome.DriveLobe}, genome.Cell{Lobe: genome.DriveLobe, Index: 8}
	decision := genome.Cell{Lobe: genome.DecisionLobe}
	for link, want := range map[genome.Link]uint8{
		{From: source, To: decision}:                                                              100,
		{From: source, To: decision, Shape: genome.ShapeGather}:                                   200,
		{From: source, To: decision, Shape: genome.ShapeSame, Gate: gate, Gating: genome.GatedBy}: 50,
		{From: source, To: decision, Gate: gate, Gating: genome.GatedUnless}:                      74,
		{From: source, To: gate}:                                                                  0, // the drive lobe runs no rules
	} {
		if got := b.LinkSignal(link); got != want {
			t.Errorf("%+v carries %d, not %d", link, got, want)
		}
	}
}
