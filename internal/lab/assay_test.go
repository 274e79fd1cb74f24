package lab_test

import (
	"flag"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/lab"
	"savannah/population"
	"savannah/world"
)

var assayLives = flag.Int("assay-lives", 15, "lives for each change in the assay test")

// planted is the founder with twenty links each one step of weight stronger,
// which changes the course of lives but not their worth, and blind to thirst.
func planted(t *testing.T) (g *genome.Genome, harmful int) {
	genes, rng := creature.Founder().Genes(), genometest.Rand(1)
	nudged := 0
	for _, place := range rng.Perm(len(genes)) {
		switch v := genes[place].Value().(type) {
		case *genome.Link:
			if nudged < 20 && v.Weight < 127 {
				v.Weight++
				genes[place], nudged = genes[place].WithValue(v), nudged+1
			}
		case *genome.Receptor:
			if v.Locus == (genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.DriveTissue, Site: genome.DriveThirst}) {
				v.Subtract = true
				genes[place], harmful = genes[place].WithValue(v), place
			}
		}
	}
	g, err := creature.Founder().With(genes)
	if err != nil {
		t.Fatal(err)
	}
	return g, harmful
}

func TestAssayPutsAHarmfulMutationFirst(t *testing.T) {
	g, harmful := planted(t)
	assay := lab.Assay{Before: creature.Founder(), After: g, World: world.Standard(), Seeds: population.Seeds(1, *assayLives)}
	found, err := assay.Run(t.Context(), population.Runner{})
	if err != nil || len(found.Changes) != 21 {
		t.Fatalf("%d changes: %v", len(found.Changes), err)
	}
	for _, f := range found.Changes[:3] {
		t.Logf("%+.2f ± %.2f: %s", f.Fitness.Mean, f.Fitness.CI95, f.Words)
	}
	if first := found.Changes[0]; first.New != harmful || first.Fitness.Mean >= 0 {
		t.Error("the harmful mutation is not first")
	}
}
