package lab_test

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/lab"
)

// A flaw picks out genes to spoil.
type flaw func(place int, v genome.Value, plan *genome.BrainLayout) bool

func receptorAt(tissue, site uint8) flaw {
	return func(_ int, v genome.Value, _ *genome.BrainLayout) bool {
		r, ok := v.(*genome.Receptor)
		return ok && r.Locus == genome.Locus{Organ: genome.BodyOrgan, Tissue: tissue, Site: site}
	}
}

var flaws = map[lab.Fault]flaw{
	lab.CannotDigest: func(_ int, v genome.Value, _ *genome.BrainLayout) bool {
		r, ok := v.(*genome.Reaction)
		return ok && r.Reactants[0].Chemical == genome.Starch
	},
	lab.Sterile:   receptorAt(genome.ReproductiveTissue, genome.GameteSite),
	lab.NeverAges: receptorAt(genome.SomaticTissue, uint8(genome.Adult)),
	lab.CannotLearn: func(_ int, v genome.Value, _ *genome.BrainLayout) bool {
		r, ok := v.(*genome.Receptor)
		return ok && r.Chemical == genome.Reward && r.Locus.Organ == genome.BrainOrgan
	},
	lab.LostLobe: func(place int, _ genome.Value, plan *genome.BrainLayout) bool {
		return place == plan.Gene(genome.ConceptLobe)
	},
}

// spoil removes the flawed genes, or leaves them never to switch on, and returns their places.
func spoil(t *testing.T, g *genome.Genome, f flaw, remove bool) (*genome.Genome, []int) {
	var genes []genome.Gene
	var places []int
	plan := g.BrainLayout(genome.Male)
	for place, gene := range g.Genes() {
		if f(place, gene.Value(), &plan) {
			h := gene.Header()
			h.Stage = genome.Dead
			if gene, places = gene.WithHeader(h), append(places, place); remove {
				continue
			}
		}
		genes = append(genes, gene)
	}
	spoiled, err := g.With(genes)
	if err != nil || places == nil {
		t.Fatalf("spoiled %v: %v", places, err)
	}
	return spoiled, places
}

func mustNamePlantedDefects(t *testing.T, healthy *genome.Genome) {
	if defects := lab.FailingOrgans(healthy); defects != nil {
		t.Fatalf("before any was planted: %+v", defects)
	}
	for fault, f := range flaws {
		for _, remove := range []bool{false, true} {
			g, places := spoil(t, healthy, f, remove)
			defects := lab.FailingOrgans(g)
			i := slices.IndexFunc(defects, func(d lab.Defect) bool { return d.Fault == fault })
			switch {
			case i < 0, fault != lab.LostLobe && slices.ContainsFunc(defects, func(d lab.Defect) bool { return d.Fault != fault }):
				t.Errorf("planted %q and found %+v", fault, defects)
			case lab.NoWorse(defects, nil) || !lab.NoWorse(defects, defects):
				t.Errorf("%q is not compared rightly", fault)
			case remove: // there is no gene left to point at
			case len(defects[i].Genes) == 0 || !slices.Contains(places, defects[i].Genes[0]):
				t.Errorf("%q was traced to genes %v, not %v", fault, defects[i].Genes, places)
			}
		}
	}
}

func TestProbesNameDefectsPlantedInTheFounder(t *testing.T) {
	mustNamePlantedDefects(t, firstFounder(t))
}

func TestProbesNameDefectsPlantedInARealNorn(t *testing.T) {
	mustNamePlantedDefects(t, genometest.Real(t, "c1/mum1.gen"))
}

func TestProbesNameFailingGates(t *testing.T) {
	for site, fault := range []lab.Fault{genome.VigourSite: lab.CannotMove, genome.DigestionSite: lab.CannotDigest, genome.GrowthSite: lab.CannotGrow} {
		g, _ := spoil(t, firstFounder(t), receptorAt(genome.SavannahTissue, uint8(site)), true)
		if defects := lab.FailingOrgans(g); len(defects) != 1 || defects[0].Fault != fault {
			t.Errorf("planted %q and found %+v", fault, defects)
		}
	}
}

func TestCheckNamesAnEarlyDeathAndAnEmptyHead(t *testing.T) {
	for fault, source := range map[lab.Fault]string{
		lab.DiesYoung: "[[receptor]]\nchemical = 'pain'\nlocus = 'immune.die'\nnominal = 1",
		lab.Helpless:  "[[genus]]",
	} {
		if defects := check(t, genometest.FromText(t, source), nil); !slices.ContainsFunc(defects, func(d lab.Defect) bool { return d.Fault == fault }) {
			t.Errorf("planted %q and found %+v", fault, defects)
		}
	}
}

func TestCheckPointsOnlyAtGenesThatExist(t *testing.T) {
	mutants := genometest.Mutants(firstFounder(t), genometest.Sample(t))
	for seed := range 4 {
		g := mutants.Example(seed)
		for _, d := range check(t, g, nil) {
			if slices.ContainsFunc(d.Genes, func(place int) bool { return place < 0 || place >= g.Len() }) {
				t.Errorf("%+v", d)
			}
		}
	}
}

func TestLearningByTractsIsSeenAndSoIsItsLoss(t *testing.T) {
	for _, g := range []*genome.Genome{creature.Founder(), creature.Champion()} {
		if defects := lab.FailingOrgans(g); defects != nil {
			t.Errorf("%s: %+v", g.ID(), defects)
		}
	}
	numb, _ := spoil(t, creature.Founder(), func(_ int, v genome.Value, _ *genome.BrainLayout) bool {
		r, ok := v.(*genome.Receptor)
		return ok && r.Locus.Organ == genome.BrainOrgan
	}, true)
	if defects := lab.FailingOrgans(numb); len(defects) != 1 || defects[0].Fault != lab.CannotLearn {
		t.Errorf("with no receptor in its brain, found %+v", defects)
	}
}
