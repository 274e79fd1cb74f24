package genome_test

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
)

func BenchmarkFounder(b *testing.B) {
	g, rng := creature.Founder(), genometest.Rand(1)
	cousins := [2]*genome.Genome{g, g}
	for i := range 200 {
		cousins[i%2], _ = genome.Cross(cousins[i%2], cousins[i%2], genome.GameRates(), rng)
	}
	data := g.Bytes()
	run := func(name string, work func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				work()
			}
		})
	}
	run("Parse", func() { _, _ = genome.Parse(data) })
	run("Express", func() { g.Express(genome.Male, genome.Baby) })
	run("Cross", func() { genome.Cross(cousins[0], cousins[1], genome.GameRates(), rng) })
	run("Distance", func() { genome.Distance(cousins[0], cousins[1]) })
}
