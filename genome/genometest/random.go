package genometest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"savannah/genome"
)

// Rand is the random stream for a seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Mutants draws descendants of the ancestors, from barely to heavily mutated,
// with every gene open to every error whatever its flags.
func Mutants(ancestors ...*genome.Genome) *rapid.Generator[*genome.Genome] {
	open := make([]*genome.Genome, len(ancestors))
	for i, g := range ancestors {
		genes := g.Genes()
		for j, gene := range genes {
			h := gene.Header()
			h.Flags = genome.AllFlags
			genes[j] = gene.WithHeader(h)
		}
		var err error
		if open[i], err = g.With(genes); err != nil {
			panic(err) // flags bear on no limit
		}
	}
	return rapid.Custom(func(t *rapid.T) *genome.Genome {
		parents := rapid.IntRange(0, len(open)-1)
		g := open[parents.Draw(t, "mother")]
		rates := genome.Rates{Point: rapid.SampledFrom([]float64{0.001, 0.02, 0.3}).Draw(t, "rate"), Slip: 0.5}
		rng := Rand(rapid.Uint64().Draw(t, "seed"))
		g, _ = genome.Cross(g, open[parents.Draw(t, "father")], rates, rng)
		for range rapid.IntRange(0, 4).Draw(t, "generations") {
			g, _ = genome.Cross(g, g, rates, rng)
		}
		return g
	})
}
