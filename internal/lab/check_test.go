package lab_test

import (
	"os"
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/genometest"
	"savannah/internal/lab"
)

// firstFounder is the founder of 0.1.0, which stays as it is.
func firstFounder(t *testing.T) *genome.Genome {
	data, err := os.ReadFile("../../genome/testdata/sav1.gen")
	if err != nil {
		t.Fatal(err)
	}
	g, err := genome.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func check(t *testing.T, g, relative *genome.Genome) []lab.Defect {
	defects, err := lab.Check(g, relative)
	if err != nil {
		t.Fatal(err)
	}
	return defects
}

// edited alters every gene of a type for which the function returns true, and gives their places.
func edited[V genome.Value](t *testing.T, g *genome.Genome, edit func(V) bool) (*genome.Genome, []int) {
	genes, places := g.Genes(), []int(nil)
	for place, gene := range genes {
		if v, ok := gene.Value().(V); ok && edit(v) {
			genes[place], places = gene.WithValue(v), append(places, place)
		}
	}
	g, err := g.With(genes)
	if err != nil || places == nil {
		t.Fatalf("edited %v: %v", places, err)
	}
	return g, places
}

func TestTheBuiltInGenomesAreHealthy(t *testing.T) {
	for _, g := range []*genome.Genome{creature.Founder(), creature.Champion(), firstFounder(t)} {
		if defects := check(t, g, nil); defects != nil {
			t.Errorf("%s: %+v", g.ID(), defects)
		}
	}
}

func TestDoomedGenomesAreCondemnedAndTheirGenesNamed(t *testing.T) {
	healthy := firstFounder(t)
	without := func(f flaw) (*genome.Genome, []int) { return spoil(t, healthy, f, true) }
	emittersOf := func(drive genome.Chemical) flaw {
		return func(_ int, v genome.Value, _ *genome.BrainLayout) bool {
			e, ok := v.(*genome.Emitter)
			return ok && e.Chemical == genome.FirstDrive+drive
		}
	}
	dosing := func(event uint8, chemical genome.Chemical) (*genome.Genome, []int) {
		return edited(t, healthy, func(s *genome.Stimulus) bool { s.Doses[0].Chemical = chemical; return s.Event == event })
	}
	expect := func(fault lab.Fault) func(*genome.Genome, []int) {
		return func(g *genome.Genome, places []int) {
			t.Run(string(fault), func(t *testing.T) {
				t.Parallel()
				defects := check(t, g, healthy)
				if len(defects) == 0 || defects[0].Fault != fault || defects[0].Words == "" {
					t.Fatalf("found %+v", defects)
				}
				d := defects[0]
				if len(d.Causes) == 0 || slices.ContainsFunc(d.Causes, func(c explain.Change) bool { return !slices.Contains(places, c.Old) }) {
					t.Errorf("blamed on %+v, not on %v", d.Causes, places)
				}
				if g.Len() == healthy.Len() && !slices.Contains(d.Genes, places[0]) {
					t.Errorf("traced to %v, not to %v", d.Genes, places)
				}
			})
		}
	}
	expect(lab.DoesNotEat)(without(emittersOf(genome.DriveHunger)))
	expect(lab.DoesNotDrink)(without(emittersOf(genome.DriveThirst)))
	expect(lab.LeavesNoYoung)(without(receptorAt(genome.SensorimotorTissue, 1)))
	expect(lab.NeverDiesOfAge)(without(receptorAt(genome.SomaticTissue, uint8(genome.Senile))))
	expect(lab.DiesYoung)(edited(t, healthy, func(h *genome.HalfLives) bool { h[genome.Ageing] = 72; return true }))
	expect(lab.PetsPunish)(dosing(genome.EventHandPats, genome.Punishment))
	expect(lab.IgnoresSlaps)(dosing(genome.EventHandSlaps, genome.Waste))
}

func TestOneThatAPetKillsIsCondemned(t *testing.T) {
	const venom = 200
	g, _ := edited(t, firstFounder(t), func(s *genome.Stimulus) bool {
		s.Doses[3] = genome.Dose{Chemical: venom, Amount: 255}
		return s.Event == genome.EventHandPats
	})
	death := genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.ImmuneTissue}
	g, err := g.With(append(g.Genes(), genome.NewGene(&genome.Receptor{Locus: death, Chemical: venom, Gain: 255})))
	if err != nil {
		t.Fatal(err)
	}
	if defects := check(t, g, nil); len(defects) == 0 || defects[0].Fault != lab.DiesInClass {
		t.Errorf("found %+v", defects)
	}
}

func TestTheHarmfulChangeIsFoundAmongMany(t *testing.T) {
	healthy := firstFounder(t)
	g, places := edited(t, healthy, func(s *genome.Stimulus) bool { s.Doses[0].Amount = 0; return s.Event == genome.EventHandPats })
	g, _ = edited(t, g, func(a *genome.Appearance) bool { a.Variant++; return true })
	g, _ = edited(t, g, func(s *genome.Genus) bool { s.Genus++; return true })
	defects := check(t, g, healthy)
	if len(defects) == 0 || len(defects[0].Causes) != 1 || defects[0].Causes[0].New != places[0] {
		t.Errorf("found %+v", defects)
	}
	if sick, _ := edited(t, g, func(p *genome.Pigment) bool { p.Amount++; return true }); check(t, g, sick)[0].Causes != nil {
		t.Error("a change was blamed for a fault that the relative has too")
	}
}

func TestTheRelativeIsTheNearestBuiltInGenome(t *testing.T) {
	for _, builtIn := range []*genome.Genome{creature.Founder(), creature.Champion()} {
		if child, _ := genome.Cross(builtIn, builtIn, genome.GameRates(), genometest.Rand(1)); lab.Relative(child) != builtIn {
			t.Errorf("a child of %s is not taken for its kin", builtIn.ID())
		}
	}
	if lab.Relative(genometest.Norn(t)) != nil || lab.Relative(genometest.FromText(t, "[[savannah-lobe]]\nwidth = 1\nid = 999")) != nil {
		t.Error("a stranger is taken for kin")
	}
}

func TestAChildOfBothFoundersIsHealthyAndTakesAfterBoth(t *testing.T) {
	old, _ := edited(t, firstFounder(t), func(p *genome.Pigment) bool { p.Amount = 0; return true })
	child, _ := genome.Cross(creature.Founder(), old, genome.Rates{}, genometest.Rand(2))
	if defects, red := check(t, child, nil), child.Looks(genome.Male).Colour[0]; defects != nil || red == 0 || red == 128 {
		t.Errorf("it has %d of red, and %+v", red, defects)
	}
}
