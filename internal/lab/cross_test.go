package lab_test

import (
	"maps"
	"slices"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/lab"
)

// BenchmarkUnrelatedNorns reports the share of children of two real norns, picked
// at random, that are no worse than their parents. Give it -benchtime 1000x.
func BenchmarkUnrelatedNorns(b *testing.B) {
	var norns []*genome.Genome
	var defects [][]lab.Defect
	for _, name := range slices.Sorted(maps.Keys(genometest.RealFiles(b, "c1/*.gen"))) {
		if g := genometest.Real(b, "c1/"+name); g.Looks(genome.Male).Genus == 0 {
			norns, defects = append(norns, g), append(defects, lab.Check(g))
		}
	}
	for name, rates := range map[string]genome.Rates{"game-rates": genome.GameRates(), "no-mutation": {}} {
		b.Run(name, func(b *testing.B) {
			rng, sound := genometest.Rand(2027), 0
			for b.Loop() {
				pair := rng.Perm(len(norns))
				child, _ := genome.Cross(norns[pair[0]], norns[pair[1]], rates, rng)
				if lab.NoWorse(lab.Check(child), slices.Concat(defects[pair[0]], defects[pair[1]])) {
					sound++
				}
			}
			b.ReportMetric(100*float64(sound)/float64(b.N), "%no-worse")
		})
	}
}
